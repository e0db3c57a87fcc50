//! Rows of numbers, whose length is a multiple of four. As with lanes, WebAssembly needs its vectors spelt out.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;

/// Adds `factor` times each weight to its sum, in two steps that are rounded apart.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], weights: &[f32; N], factor: f32) {
    #[cfg(target_feature = "simd128")]
    for (sums, &weights) in sums.as_chunks_mut().0.iter_mut().zip(weights.as_chunks().0) {
        *sums = floats(f32x4_add(vector(*sums), f32x4_mul(vector(weights), f32x4_splat(factor))));
    }
    #[cfg(not(target_feature = "simd128"))]
    for (sum, weight) in sums.iter_mut().zip(weights) {
        *sum += weight * factor;
    }
}

/// Each value times its counterpart.
#[inline(always)]
pub fn product<const N: usize>(mut values: [f32; N], factors: [f32; N]) -> [f32; N] {
    #[cfg(target_feature = "simd128")]
    for (values, &factors) in values.as_chunks_mut().0.iter_mut().zip(factors.as_chunks().0) {
        *values = floats(f32x4_mul(vector(*values), vector(factors)));
    }
    #[cfg(not(target_feature = "simd128"))]
    for (value, factor) in values.iter_mut().zip(&factors) {
        *value *= factor;
    }
    values
}

/// One minus each value.
#[inline(always)]
pub fn complement<const N: usize>(values: [f32; N]) -> [f32; N] {
    let mut rests = [1.0; N];
    add_scaled(&mut rests, &values, -1.0);
    rests
}

/// Sets to zero each value that is not above it.
#[inline(always)]
pub fn rectify<const N: usize>(values: &mut [f32; N]) {
    #[cfg(target_feature = "simd128")]
    for values in values.as_chunks_mut().0 {
        *values = floats(f32x4_pmax(f32x4_splat(0.0), vector(*values)));
    }
    #[cfg(not(target_feature = "simd128"))]
    for value in values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// A bit for each value above `limit`. There may be up to 64, in sixteens.
#[inline(always)]
pub fn places_above<const N: usize>(values: &[f32; N], limit: f32) -> u64 {
    let mut places = 0;
    #[cfg(target_feature = "simd128")]
    for (at, &values) in values.as_chunks().0.iter().enumerate() {
        places |= u64::from(i32x4_bitmask(f32x4_gt(vector(values), f32x4_splat(limit)))) << (4 * at);
    }
    #[cfg(target_arch = "x86_64")]
    for (at, values) in values.as_chunks::<16>().0.iter().enumerate() {
        use std::arch::x86_64::{__m128i, _mm_movemask_epi8};
        let above: [i8; 16] = std::array::from_fn(|place| -i8::from(values[place] > limit));
        // SAFETY: both types are 16 plain bytes, and every processor of the target has the instruction.
        let bits = unsafe { _mm_movemask_epi8(std::mem::transmute::<[i8; 16], __m128i>(above)) };
        places |= (bits as u64) << (16 * at);
    }
    #[cfg(not(any(target_feature = "simd128", target_arch = "x86_64")))]
    for (at, &value) in values.iter().enumerate() {
        places |= u64::from(value > limit) << at;
    }
    places
}

/// The least that any value lies above `floor`, counting round past the largest number.
#[inline(always)]
pub fn least_above<const N: usize>(values: &[u32; N], floor: u32) -> u32 {
    #[cfg(target_feature = "simd128")]
    {
        let above = |&[a, b, c, d]: &[u32; 4]| u32x4_sub(u32x4(a, b, c, d), u32x4_splat(floor));
        let four =
            values.as_chunks().0.iter().fold(u32x4_splat(u32::MAX), |least, it| u32x4_min(least, above(it)));
        let two = u32x4_min(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
        u32x4_extract_lane::<0>(u32x4_min(two, u32x4_shuffle::<1, 0, 3, 2>(two, two)))
    }
    #[cfg(not(target_feature = "simd128"))]
    values.iter().fold(u32::MAX, |least, value| least.min(value.wrapping_sub(floor)))
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn vector(floats: [f32; 4]) -> v128 {
    // SAFETY: both types are 16 bytes in which every bit pattern is valid.
    unsafe { std::mem::transmute(floats) }
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn floats(vector: v128) -> [f32; 4] {
    // SAFETY: as above.
    unsafe { std::mem::transmute(vector) }
}
