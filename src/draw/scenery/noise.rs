//! Hash noise and ordered dither. Both depend only on a position, so that scenery needs no storage
//! and never shifts.

/// A number from 0 up to 1, unrelated to that of any other three arguments.
pub fn noise(x: i32, y: i32, salt: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca6b)
        ^ (salt + 1).wrapping_mul(0xc2b2_ae35);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Whether an ordered dither that covers `share` of all pixels covers this one.
pub fn dither(x: i32, y: i32, share: f32) -> bool {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    f32::from(BAYER[(y & 3) as usize][(x & 3) as usize]) + 0.5 < share * 16.0
}
