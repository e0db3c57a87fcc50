//! The transposition table: what is known of the positions met so far, within a fixed memory.

/// Entries that a key may use: one cache line.
const BUCKET: usize = 4;
const FIRST_ENTRIES: usize = 1 << 10;
/// The bits of an entry that hold its wins.
pub(super) const WINS_BITS: u32 = 24;

/// What is known of a position's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bound {
    /// No play wins more layouts.
    pub wins: u32,
    /// Whether some play wins this many.
    pub is_exact: bool,
}

/// A 96-bit hash of a collection of layouts, in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key([u32; 3]);

impl Key {
    /// Takes in one layout's hash. That is linear in the cells, so it is scrambled first: otherwise
    /// positions with equal risks would share their sums.
    #[inline(always)]
    pub fn add(&mut self, layout: u64) {
        let fold = |word: u64, factor: u64| {
            let product = u128::from(word) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        let first = fold(layout, 0x9e37_79b9_7f4a_7c15);
        let second = fold(first, layout | 1);
        for (word, part) in self.0.iter_mut().zip([second, second >> 32, first >> 16]) {
            *word = word.wrapping_add(part as u32);
        }
    }
}

/// Empty while `packed` is zero.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// From the top: the logarithm of the work that the bound took, `is_exact`, and `wins`. So the
    /// least entry of a bucket is the cheapest to lose.
    packed: u32,
}

pub(super) struct Table {
    entries: Vec<Entry>,
    used: usize,
    most_entries: usize,
}

impl Table {
    /// A small table that may grow to this size.
    pub fn new(bytes: usize) -> Self {
        let most_entries = 1 << (bytes / size_of::<Entry>()).max(BUCKET).ilog2();
        Self { entries: vec![Entry::default(); FIRST_ENTRIES.min(most_entries)], used: 0, most_entries }
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> std::ops::Range<usize> {
        let first = key.0[0] as usize & (self.entries.len() - BUCKET);
        first..first + BUCKET
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Bound> {
        let packed = self.entries[self.bucket(key)].iter().find(|entry| entry.key == key)?.packed;
        Some(Bound { wins: packed % (1 << WINS_BITS), is_exact: packed >> WINS_BITS & 1 == 1 })
    }

    pub fn put(&mut self, key: Key, bound: Bound, work: u64) {
        if 2 * self.used > self.entries.len() && self.entries.len() < self.most_entries {
            self.double();
        }
        let bucket = self.bucket(key);
        let cheapest = self.entries[bucket].iter_mut().min_by_key(|entry| (entry.key != key, entry.packed));
        let entry = cheapest.expect("a bucket has entries");
        self.used += usize::from(entry.packed == 0);
        let cost = work.max(1).ilog2();
        *entry = Entry { key, packed: (cost << 1 | u32::from(bound.is_exact)) << WINS_BITS | bound.wins };
    }

    /// Each entry stays, or moves to the same place in the new half.
    #[cold]
    fn double(&mut self) {
        let half = self.entries.len();
        self.entries.resize(2 * half, Entry::default());
        for at in 0..half {
            if self.entries[at].key.0[0] as usize & half != 0 {
                self.entries.swap(at, at + half);
            }
        }
    }
}
