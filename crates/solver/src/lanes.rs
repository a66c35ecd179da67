//! The numbers that a turn is computed in, and the instruction sets that run them.

use std::fmt;

use fearless_simd::Level;
use fearless_simd::prelude::*;

/// The lanes of the widest [`Vector`].
pub(crate) const MOST_LANES: usize = 16;

/// One register of values, each for another position.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S: Simd>(pub(crate) S::f32s);

impl<S: Simd> Vector<S> {
    pub(crate) const LANES: usize = S::f32s::LEN;

    #[inline(always)]
    pub(crate) fn splat(simd: S, value: f32) -> Self {
        Self(S::f32s::splat(simd, value))
    }

    /// The first of these values.
    #[inline(always)]
    pub(crate) fn load(simd: S, values: &[f32]) -> Self {
        Self(S::f32s::from_slice(simd, &values[..Self::LANES]))
    }
}

/// Something of which a player takes the greater.
pub(crate) trait Comparable: Copy {
    fn better(self, other: Self) -> Self;
}

/// The value of one position, or of several side by side.
///
/// No operation is fused, so every instruction set gives the same bits.
pub(crate) trait Value: Copy {
    fn plus(self, other: Self) -> Self;
    fn times(self, factor: f64) -> Self;
}

/// Something of which a keep is worth the mean.
pub(crate) trait Averaged: Comparable {
    /// A type that rounds takes a mean halfway between two of its values up or down as told.
    fn mean(six: [Self; 6], tie_goes_up: bool) -> Self;
}

impl<V: Value + Comparable> Averaged for V {
    #[inline(always)]
    fn mean([a, b, c, d, e, f]: [Self; 6], _: bool) -> Self {
        a.plus(b).plus(c).plus(d).plus(e).plus(f).times(1.0 / 6.0)
    }
}

impl Comparable for u64 {
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        self.max(other)
    }
}

impl Comparable for f64 {
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        // One instruction, where `f64::max` spends several on NaNs that never occur.
        if self > other { self } else { other }
    }
}

impl Value for f64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self * factor
    }
}

impl<S: Simd> Comparable for Vector<S> {
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// WebAssembly's `max` minds NaNs, which takes x86 many instructions where `pmax` takes one.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let simd = self.0.token();
        let register =
            |Self(lanes)| fearless_simd::f32x4::from_slice(simd, lanes.as_slice()).into();
        let greater = std::arch::wasm32::f32x4_pmax(register(self), register(other));
        Self(S::f32s::block_splat(greater.simd_into(simd)))
    }
}

impl<S: Simd> Value for Vector<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self(self.0 * factor as f32)
    }
}

/// A set of vector instructions that this processor has.
///
/// The solver picks the widest by itself. Benchmarks and tests can name another.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet {
    name: &'static str,
    pub(crate) level: Level,
}

impl InstructionSet {
    /// Those that this processor has, widest first: `AVX-512`, `AVX2`, `NEON`, `plain`.
    ///
    /// `plain` is what every processor of the family has, which on x86-64 is SSE2.
    pub fn available() -> Vec<Self> {
        let detected = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("AVX-512", detected.as_avx512().map(Level::Avx512)),
            ("AVX2", detected.as_avx2().map(Level::Avx2)),
            ("plain", Some(Level::baseline())),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [(if detected.is_fallback() { "plain" } else { "NEON" }, Some(detected))];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [("plain", Some(detected))];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// The widest that this processor has.
    pub fn widest() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
