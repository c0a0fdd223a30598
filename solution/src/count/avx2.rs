//! The step of [`portable`](super::portable), on eight states at once.

use std::arch::x86_64::{
    __m256i, _mm256_and_si256 as and, _mm256_andnot_si256, _mm256_castsi256_ps,
    _mm256_cmpeq_epi32 as equal, _mm256_loadu_si256, _mm256_min_epu32 as min, _mm256_movemask_ps,
    _mm256_or_si256 as or, _mm256_permutevar8x32_epi32 as permute, _mm256_set1_epi32,
    _mm256_sllv_epi32 as shift_up, _mm256_srlv_epi32 as shift_down, _mm256_storeu_si256,
    _mm256_sub_epi32 as subtract,
};

use super::batch::{Batch, CAPACITY, LANES, STEP, State};
use super::search::Ahead;

/// Proof that this processor has the instructions that the step uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub fn step<const AHEAD: usize, const TO_END: bool>(
        self,
        parents: &mut Batch,
        children: &mut Batch,
        ahead: [Ahead; AHEAD],
    ) {
        // SAFETY: only `detect` makes an `Avx2`, after finding both features.
        unsafe { step::<AHEAD, TO_END>(parents, children, ahead) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn step<const AHEAD: usize, const TO_END: bool>(
    parents: &mut Batch,
    children: &mut Batch,
    ahead: [Ahead; AHEAD],
) {
    let zero = splat(0);
    // Lanes past the end have nothing to try and no free column, so both tests reject them.
    write(&mut parents.states.untried, parents.len, zero);
    write(&mut parents.states.free, parents.len, zero);

    let start = parents.len.saturating_sub(STEP);
    let (mut kept, mut born) = (start, children.len);
    for at in (start..parents.len).step_by(LANES) {
        let mut parent = load(parents, at);
        let queen = and(parent.untried, subtract(zero, parent.untried));
        parent.untried = without(parent.untried, queen);

        let free = without(parent.free, queen);
        let (left, right) = (or(parent.left, queen), or(parent.right, queen));
        let seen_from = |row: Ahead| {
            let left = shift_down(left, splat(row.distance));
            let right = shift_up(right, splat(row.distance));
            let untried = without(and(free, splat(row.open)), or(left, right));
            State { free, left, right, untried }
        };

        let child = seen_from(ahead[0]);
        // The least of the rows' masks is zero exactly when one of them is.
        let (mut viable, mut reachable) = (child.untried, child.untried);
        for &row in &ahead[1..] {
            let safe = seen_from(row).untried;
            viable = min(viable, safe);
            reachable = or(reachable, safe);
        }
        if TO_END {
            viable = and(viable, equal(reachable, free));
        }

        // `kept` never passes `at`, so this overwrites only states that have been loaded.
        kept += pack(parents, kept, parent, parent.untried);
        born += pack(children, born, child, viable);
    }
    (parents.len, children.len) = (kept, born);
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(batch: &Batch, at: usize) -> State<__m256i> {
    State {
        free: read(&batch.states.free, at),
        left: read(&batch.states.left, at),
        right: read(&batch.states.right, at),
        untried: read(&batch.states.untried, at),
    }
}

/// Writes from `at` the lanes of `state` in which `wanted` is not zero, and returns their number.
/// The rest of the eight places get scratch.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn pack(batch: &mut Batch, at: usize, state: State<__m256i>, wanted: __m256i) -> usize {
    let rejected = _mm256_movemask_ps(_mm256_castsi256_ps(equal(wanted, splat(0)))) as u8;
    let order = read(&SURVIVORS[usize::from(rejected)], 0);
    write(&mut batch.states.free, at, permute(state.free, order));
    write(&mut batch.states.left, at, permute(state.left, order));
    write(&mut batch.states.right, at, permute(state.right, order));
    write(&mut batch.states.untried, at, permute(state.untried, order));
    rejected.count_zeros() as usize
}

/// For each set of rejected lanes, the other lanes' indices in order.
static SURVIVORS: [[u32; LANES]; 1 << LANES] = {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut rejected = 0;
    while rejected < table.len() {
        let (mut lane, mut packed) = (0, 0);
        while lane < LANES {
            if rejected >> lane & 1 == 0 {
                table[rejected][packed] = lane as u32;
                packed += 1;
            }
            lane += 1;
        }
        rejected += 1;
    }
    table
};

#[inline]
#[target_feature(enable = "avx2")]
fn read<const N: usize>(masks: &[u32; N], at: usize) -> __m256i {
    assert!(at <= N - LANES);
    // SAFETY: the eight masks from `at` are in bounds, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(masks.as_ptr().add(at).cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn write(masks: &mut [u32; CAPACITY], at: usize, vector: __m256i) {
    assert!(at <= CAPACITY - LANES);
    // SAFETY: the eight masks from `at` are in bounds, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(masks.as_mut_ptr().add(at).cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(mask: u32) -> __m256i {
    _mm256_set1_epi32(mask.cast_signed())
}

#[inline]
#[target_feature(enable = "avx2")]
fn without(masks: __m256i, removed: __m256i) -> __m256i {
    _mm256_andnot_si256(removed, masks)
}
