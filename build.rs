//! Sets `cfg(voice_engine)`, and gives the main thread on Windows and in a browser the 8 MiB of stack that it has
//! elsewhere. The search for repairs to the longest game needs nearly all of the usual 1 MiB.

const STACK: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").unwrap_or_default();
    // A browser has its own voices, so there the `voice` feature adds nothing.
    if cfg!(feature = "voice") && !target.starts_with("wasm32") {
        println!("cargo::rustc-cfg=voice_engine");
    }
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}");
    } else if target.starts_with("wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={STACK}");
    }
}
