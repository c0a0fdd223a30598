//! A depth-first search that moves batches of states rather than one state.
//!
//! A plain search spends most of its time on mispredicted branches, since whether a queen leads
//! anywhere is close to a coin toss. Here that answer only decides whether a stack grows, and
//! the search branches once for a whole batch.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::batch::{Batch, STEP, State};
use super::interior::{Interior, Row};
use super::portable;

/// Which version of the step to run.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Kernel {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Advances `parents`, which stand at `rows[0]`, looking as far ahead as pays: two rows,
    /// or all that are left near the bottom, where most states are dead ends.
    fn step(self, parents: &mut Batch, children: &mut Batch, rows: &[Row]) {
        match rows.len() - 1 {
            1 => self.step_with::<1, true>(parents, children, rows),
            2 => self.step_with::<2, true>(parents, children, rows),
            3 => self.step_with::<3, true>(parents, children, rows),
            4 => self.step_with::<4, true>(parents, children, rows),
            5 => self.step_with::<5, true>(parents, children, rows),
            _ => self.step_with::<2, false>(parents, children, rows),
        }
    }

    fn step_with<const AHEAD: usize, const TO_END: bool>(
        self,
        parents: &mut Batch,
        children: &mut Batch,
        rows: &[Row],
    ) {
        let ahead = std::array::from_fn(|i| Ahead {
            distance: rows[i + 1].index - rows[0].index,
            open: rows[i + 1].open,
        });
        match self {
            Self::Portable => portable::step::<AHEAD, TO_END>(parents, children, ahead),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.step::<AHEAD, TO_END>(parents, children, ahead),
        }
    }
}

/// A row below the one that a step fills.
#[derive(Clone, Copy)]
pub(super) struct Ahead {
    /// How far below, which is how far the diagonals have moved sideways.
    pub distance: u32,
    /// The cells that no border queen attacks.
    pub open: u32,
}

/// One thread's working memory: a batch for each row, all empty between counts.
pub(super) struct Search {
    kernel: Kernel,
    batches: Vec<Batch>,
}

impl Search {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, batches: Vec::new() }
    }

    /// Counts the ways to fill `interior`.
    pub fn count(&mut self, interior: &Interior) -> u128 {
        let rows = interior.rows();
        let Some(first) = rows.first() else { return 1 };
        if self.batches.len() < rows.len() {
            self.batches.resize(rows.len(), Batch::EMPTY);
        }

        let start = State { free: interior.columns, left: 0, right: 0, untried: first.open };
        self.batches[0].set(0, start);
        self.batches[0].len = usize::from(start.untried != 0);

        (0..rows.len())
            .map(|depth| drain(self.kernel, &mut self.batches[depth..], &rows[depth..], 0))
            .sum()
    }
}

/// Advances the first batch until at most `keep` states are left in it, and returns how many
/// boards were finished meanwhile. Deeper batches wait until they can fill a whole step.
fn drain(kernel: Kernel, batches: &mut [Batch], rows: &[Row], keep: usize) -> u128 {
    let (parents, deeper) = batches.split_first_mut().expect("each row has a batch");
    if rows.len() == 1 {
        // One column is free, and a state is only kept if it has a safe cell.
        return std::mem::take(&mut parents.len) as u128;
    }
    let mut boards = 0;
    while parents.len > keep {
        kernel.step(parents, &mut deeper[0], rows);
        boards += drain(kernel, deeper, &rows[1..], STEP);
    }
    boards
}
