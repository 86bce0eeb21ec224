//! Route files.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/jumpmaze-cli/src/replay/route_file.rs"]
mod route_file;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Ok(claims) = route_file::read(text) {
        // Replaying relies on both.
        assert!(!claims.is_empty());
        assert!(
            claims
                .iter()
                .all(|claim| claim.cells.as_ref().is_none_or(|cells| !cells.is_empty()))
        );
    }
});
