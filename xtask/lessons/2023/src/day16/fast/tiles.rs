//! The lit tiles as bits, kept both row by row and column by column, so that any beam's are a run.

/// Some neighbouring bits.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub start: u32,
    pub length: u32,
}

pub struct Tiles {
    /// The words in a row or a column. The grid with its frame is padded to a square of such lines.
    pitch: usize,
    /// The rows, then the columns, and a spare word.
    words: Vec<u64>,
}

impl Tiles {
    pub fn new(width: usize, height: usize) -> Self {
        let pitch = (width.max(height) + 2).div_ceil(64);
        Self { pitch, words: vec![0; 2 * 64 * pitch * pitch + 1] }
    }

    /// A tile's bit among the rows.
    pub fn across(&self, x: u32, y: u32) -> u32 {
        y * 64 * self.pitch as u32 + x
    }

    /// Its bit among the columns.
    pub fn down(&self, x: u32, y: u32) -> u32 {
        self.across(y, x + 64 * self.pitch as u32)
    }

    #[inline(always)]
    pub fn light(&mut self, run: Run) {
        each_word(run, |word, bits| self.words[word] |= bits);
    }

    #[inline(always)]
    pub fn dark_in(&self, run: Run) -> usize {
        let mut dark = 0;
        each_word(run, |word, bits| dark += (bits & !self.words[word]).count_ones());
        dark as usize
    }

    /// Adds the columns' tiles to the rows, and counts them all.
    #[inline(always)]
    pub fn unite(&mut self) -> usize {
        let half = self.words.len() / 2;
        self.add_transposed(half, 0);
        self.words[..half].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Adds the rows' tiles to the columns.
    pub fn mirror(&mut self) {
        self.add_transposed(0, self.words.len() / 2);
    }

    fn add_transposed(&mut self, from: usize, to: usize) {
        let pitch = self.pitch;
        for (down, across) in (0..pitch * pitch).map(|block| (block / pitch, block % pitch)) {
            let mut block =
                std::array::from_fn(|line| self.words[from + (64 * down + line) * pitch + across]);
            transpose(&mut block);
            for (line, word) in block.into_iter().enumerate() {
                self.words[to + (64 * across + line) * pitch + down] |= word;
            }
        }
    }
}

/// Gives each word that a run may reach, with the run's bits in it.
#[inline(always)]
fn each_word(run: Run, mut visit: impl FnMut(usize, u64)) {
    let mut word = run.start as usize / 64;
    let mut left = run.length;
    loop {
        let length = left.min(64);
        let bits = u64::MAX.unbounded_shr(64 - length);
        visit(word, bits << (run.start % 64));
        visit(word + 1, bits >> 1 >> (63 - run.start % 64));
        left -= length;
        word += 1;
        if left == 0 {
            break;
        }
    }
}

/// Swaps the two off-diagonal quarters of the block, then those of each quarter, and so on.
fn transpose(block: &mut [u64; 64]) {
    #[inline(always)]
    fn swap<const SIZE: usize>(block: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIZE) + 1);
        for square in block.chunks_exact_mut(2 * SIZE) {
            let (upper, lower) = square.split_at_mut(SIZE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> SIZE ^ *lower) & low_halves;
                *upper ^= differences << SIZE;
                *lower ^= differences;
            }
        }
    }
    swap::<32>(block);
    swap::<16>(block);
    swap::<8>(block);
    swap::<4>(block);
    swap::<2>(block);
    swap::<1>(block);
}
