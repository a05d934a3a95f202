//! Prints the report of this build.

fn main() {
    print!("{}", platforms::report());
}
