//! Choosing vector instructions at run time.
//!
//! `fearless_simd`'s own `dispatch!` also builds SSE and emulated versions. They are no faster
//! than plain words, and would triple the time that this crate takes to compile.

/// Evaluates `$vectors` with `$simd` bound to the processor's widest vectors, or `$words` if
/// `$level` is `None` or it has none worth using.
macro_rules! with_vectors {
    ($level:expr, $simd:ident => $vectors:expr, else $words:expr) => {
        'chosen: {
            $crate::vectors::with_vectors!(@try 'chosen, any(target_arch = "x86", target_arch = "x86_64"), $level, as_avx512, $simd => $vectors);
            $crate::vectors::with_vectors!(@try 'chosen, any(target_arch = "x86", target_arch = "x86_64"), $level, as_avx2, $simd => $vectors);
            $crate::vectors::with_vectors!(@try 'chosen, target_arch = "aarch64", $level, as_neon, $simd => $vectors);
            $words
        }
    };
    (@try $chosen:lifetime, $architecture:meta, $level:expr, $kind:ident, $simd:ident => $vectors:expr) => {
        #[cfg($architecture)]
        if let Some($simd) = $level.and_then(fearless_simd::Level::$kind) {
            break $chosen fearless_simd::Simd::vectorize($simd, #[inline(always)] || $vectors);
        }
    };
}

pub(crate) use with_vectors;

/// The widest vectors hide the narrower ones from every other test.
#[cfg(all(test, target_arch = "x86_64"))]
pub(crate) fn avx2_at_most() -> Option<fearless_simd::Level> {
    fearless_simd::Level::new()
        .as_avx2()
        .map(fearless_simd::Level::Avx2)
}
