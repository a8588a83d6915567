//! Where rooms come from and go: built in, generated, edited and saved.

pub mod builtin;
pub mod dice;
pub mod edit;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod generate;

#[cfg(test)]
mod tests;
