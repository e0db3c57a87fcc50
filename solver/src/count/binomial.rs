//! Small binomial coefficients.

/// The largest `n` in the table.
pub(crate) const MAX_CHOOSE: usize = 128;

/// With a last row and column of zeros.
static PASCAL: [[f64; MAX_CHOOSE + 2]; MAX_CHOOSE + 2] = {
    let mut table = [[0.0; MAX_CHOOSE + 2]; MAX_CHOOSE + 2];
    let mut n = 0;
    while n <= MAX_CHOOSE {
        table[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The ways to choose `k` of `n`. An argument that has wrapped below zero gives 0.
#[inline(always)]
pub(crate) fn choose(n: usize, k: usize) -> f64 {
    PASCAL[n.min(MAX_CHOOSE + 1)][k.min(MAX_CHOOSE + 1)]
}

/// The same for an `n` of at most eight, from a table that stays in the cache. Both arguments are taken
/// modulo 32, so one that has wrapped a little below zero gives 0.
#[inline(always)]
pub(crate) fn choose_few(n: usize, k: usize) -> f64 {
    static FEW: [[u8; 32]; 32] = {
        let (mut table, mut at) = ([[0; 32]; 32], 0);
        while at < 9 * 9 {
            table[at / 9][at % 9] = PASCAL[at / 9][at % 9] as u8;
            at += 1;
        }
        table
    };
    FEW[n % 32][k % 32].into()
}

/// The natural logarithm of the same, for any `k <= n`.
pub(crate) fn ln_choose(n: usize, k: usize) -> f64 {
    let ln_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k)
}
