//! The package's build script, which adds what each system's executable needs.

use std::env;

/// This icon and `icon.png` beside it are both drawn from `assets/web/icon.svg`.
const ICON: &str = "assets/icon/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    #[cfg(feature = "window")]
    add_icon_on_windows();
    link_at_a_fixed_address_on_linux();
}

#[cfg(feature = "window")]
fn add_icon_on_windows() {
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        // The resource compiler comes with the linker in most toolchains, and a build must not depend on it.
        println!("cargo::warning=robovac.exe will have no icon: {error}");
    }
}

/// Spares every command the patching of some 400,000 of Bevy's pointers, which takes as long as solving the largest room.
/// The price is that the executable's own address is not random. A static executable is left as Rust links it.
fn link_at_a_fixed_address_on_linux() {
    let has = |variable: &str, part: &str| env::var(variable).is_ok_and(|value| value.contains(part));
    let has_bevy = cfg!(feature = "window");
    if has_bevy && has("TARGET", "-linux-gnu") && !has("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
