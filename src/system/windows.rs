//! The calls into Windows, where a run is a job object, and a double click opens a console.

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, KillOnDrop};
use std::any::Any;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io};
use windows_sys::Win32::Globalization::{CP_ACP, WC_NO_BEST_FIT_CHARS, WideCharToMultiByte, lstrlenW};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Environment::GetCommandLineW;
use windows_sys::Win32::System::JobObjects::{JobObjectBasicProcessIdList, QueryInformationJobObject};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// How many of a run's processes are measured.
const MOST_PROCESSES: usize = 256;

/// Whether [`leave_own_console`] has closed the console.
static HAS_LEFT_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Puts the command in a job object, so that its children end when it is killed, or when robovac ends.
pub fn contain(command: &mut CommandWrap) {
    // Children inherit this error mode. Without it, error reporting holds a crashed program until it has timed out.
    // SAFETY: `SetErrorMode` takes no pointer.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    if HAS_LEFT_CONSOLE.load(Ordering::Relaxed) {
        command.wrap(CreationFlags(CREATE_NO_WINDOW));
    }
    command.wrap(KillOnDrop).wrap(JobObject);
}

/// Returns the memory that a run really uses. A job object's own limit would also count what Java only reserves.
pub fn resident_bytes(run: &dyn ChildWrapper) -> u64 {
    /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with space for its list.
    #[repr(C)]
    struct Processes {
        assigned: u32,
        listed: u32,
        ids: [usize; MOST_PROCESSES],
    }
    let Some(run) = (run as &dyn Any).downcast_ref::<JobObjectChild>() else { return 0 };
    let job = run.job_handle().as_handle().as_raw_handle();
    let mut processes = Processes { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
    let size = size_of_val(&processes) as u32;
    // SAFETY: the job is open, and the buffer is as many bytes long as is stated.
    unsafe {
        QueryInformationJobObject(job, JobObjectBasicProcessIdList, (&raw mut processes).cast(), size, null_mut())
    };
    processes.ids.into_iter().take(processes.listed as usize).filter_map(|id| working_set(id as u32)).sum()
}

/// Returns one process's memory in bytes, or `None` if the process cannot be opened.
fn working_set(id: u32) -> Option<u64> {
    // SAFETY: `OpenProcess` gives null, or a handle that nothing else owns.
    let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) };
    let process = OwnedHandle::try_from(handle).ok()?;
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the process is open, and the buffer is as many bytes long as is stated.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size_of_val(&counters) as u32) };
    Some(counters.WorkingSetSize as u64)
}

/// Returns `None`, since Windows has no signals.
pub fn signal_of(_status: ExitStatus) -> Option<i32> {
    None
}

/// Returns the path unchanged. Resolving it would spell out a short name, and some compilers fail on a path with Hangul.
pub fn as_programs_see(path: &Path) -> io::Result<PathBuf> {
    Ok(path.into())
}

/// Returns the folder in which to make a build's folder. That is the user's temporary one, unless the code page cannot
/// spell its path, which compilers and Java then cannot open.
pub fn folder_for_builds() -> PathBuf {
    let usual = env::temp_dir();
    match env::var_os("SystemRoot") {
        Some(windows) if !fits_the_code_page(&usual) => Path::new(&windows).join("Temp"),
        _ => usual,
    }
}

fn fits_the_code_page(path: &Path) -> bool {
    let wide: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut has_lost_a_letter = 0;
    // The call fails and sets nothing if the code page is UTF-8, which spells everything.
    // SAFETY: the text ends in a zero, and no output is asked for but the flag.
    unsafe {
        WideCharToMultiByte(
            CP_ACP,
            WC_NO_BEST_FIT_CHARS,
            wide.as_ptr(),
            -1,
            null_mut(),
            0,
            null(),
            &mut has_lost_a_letter,
        )
    };
    has_lost_a_letter == 0
}

/// Returns the command line as it was given, before it was split into arguments.
pub fn unsplit_command_line() -> Option<String> {
    // SAFETY: Windows keeps the command line for as long as the process lives, and ends it in a zero.
    let wide = unsafe {
        let start = GetCommandLineW();
        std::slice::from_raw_parts(start, lstrlenW(start) as usize)
    };
    String::from_utf16(wide).ok()
}

/// Closes the console if no shell is using it, as after a double click. If the user closed it, the app would end.
pub fn leave_own_console() {
    let mut ids = [0; 2];
    // SAFETY: the list is as long as is stated, and `FreeConsole` takes nothing.
    let has_left = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 && FreeConsole() != 0 };
    HAS_LEFT_CONSOLE.fetch_or(has_left, Ordering::Relaxed);
}

/// Shows `text` in a message box, if there is no longer a console to print it on.
pub fn alert_if_no_console(text: &str) {
    if HAS_LEFT_CONSOLE.load(Ordering::Relaxed) {
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), windows_sys::w!("robovac"), MB_ICONERROR) };
    }
}

// The rest do nothing, because no process can leave its job object, and the job ends with robovac.

pub struct Watchdog;

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn set(&mut self, _group: u32, _is_running: bool) {}
}

pub fn limit_resources(_id: u32, _time: std::time::Duration) {}

pub fn kill_strays(_tag: &str, _after: u32) {}
