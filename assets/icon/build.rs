//! The package's build script, which puts the icon into a Windows executable.
//!
//! `icon.ico` and `icon.png` are both drawn from `assets/web/icon.svg`.

const ICON: &str = "assets/icon/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    #[cfg(feature = "window")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        // The resource compiler comes with the linker in most toolchains, and a build must not depend on it.
        println!("cargo::warning=robovac.exe will have no icon: {error}");
    }
}
