//! The built-in suites are embedded, and `include_dir!` does not tell Cargo of their files.

fn main() {
    println!("cargo::rerun-if-changed=airline");
    println!("cargo::rerun-if-changed=github");
    println!("cargo::rerun-if-changed=starter");
}
