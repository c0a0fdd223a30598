//! Every way of listing and counting agrees with the others and with the published counts.

mod published;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use solution::{Board, MAX_N, Solution, boards, count, count_with_progress, marking};

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn drawn(n: usize) -> Vec<Vec<String>> {
    let draw = |board: Board| board.rows().map(String::from).collect();
    boards(n).unwrap().map(draw).collect()
}

fn is_legal(board: &Board, n: usize) -> bool {
    let lines: HashSet<_> = (board.columns().iter().enumerate())
        .map(|(row, &column)| (row, usize::from(column)))
        .filter(|&(_, column)| column < n)
        .flat_map(|(r, c)| [('|', c), ('/', r + c), ('\\', n + r - c)])
        .collect();
    board.columns().len() == n && lines.len() == 3 * n
}

#[test]
fn four_queens_are_drawn_as_leetcode_draws_them() {
    let expected = [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]];
    assert_eq!(Solution::solve_n_queens(4), expected);
}

#[test]
fn the_iterator_gives_each_legal_board_once_and_in_order() {
    for n in 0..=11 {
        let all: Vec<Board> = boards(n).unwrap().collect();
        assert_eq!(all.len() as u128, published::COUNTS[n], "n = {n}");
        assert!(all.iter().all(|board| is_legal(board, n)), "n = {n}");
        assert!(all.is_sorted_by(|a, b| a.columns() < b.columns()), "n = {n}");
    }
}

#[test]
fn the_bitmask_search_lists_the_same_boards_as_the_iterator() {
    for n in 0..=13 {
        let listed = Solution::solve_n_queens(n as i32);
        assert_eq!(listed.len() as u128, published::COUNTS[n], "n = {n}");
        assert!(listed == drawn(n), "n = {n}");
    }
}

fn check_marking(sizes: RangeInclusive<usize>) {
    for n in sizes {
        assert!(marking::Solution::solve_n_queens(n as i32) == drawn(n), "n = {n}");
    }
}

#[test]
fn the_marking_search_lists_the_same_boards_as_the_iterator() {
    check_marking(0..=10);
}

#[test]
#[ignore = "copying a grid at every step is slow: run with --release"]
fn the_marking_search_agrees_on_larger_boards() {
    check_marking(11..=13);
}

#[test]
fn the_iterator_is_lazy() {
    let first = boards(21).unwrap().next().unwrap();
    assert!(is_legal(&first, 21), "{first:?}");
}

#[test]
fn a_finished_iterator_stays_finished() {
    for n in 0..=4 {
        let mut all = boards(n).unwrap();
        all.by_ref().for_each(drop);
        assert_eq!([all.next(), all.next()], [None, None], "n = {n}");
    }
}

#[test]
fn counts_are_the_published_ones() {
    for n in 0..=13 {
        let expected = published::COUNTS[n];
        assert_eq!(Solution::total_n_queens(n as i32) as u128, expected, "n = {n}");
        assert_eq!(count(n, threads(3)), Ok(expected), "n = {n}");
    }
}

#[test]
fn threads_may_outnumber_the_parts_of_the_work() {
    assert_eq!(count(5, NonZeroUsize::MAX), Ok(10));
}

#[test]
fn progress_reports_each_part_once() {
    let reports = Mutex::new(Vec::new());
    let total = count_with_progress(9, threads(2), |progress| {
        reports.lock().unwrap().push((progress.done, progress.total));
    });
    assert_eq!(total, Ok(352));

    let mut reports = reports.into_inner().unwrap();
    reports.sort_unstable();
    let parts = reports.len();
    assert!(parts > 1);
    assert_eq!(reports, Vec::from_iter((1..=parts).map(|done| (done, parts))));
}

#[test]
fn a_negative_size_has_no_boards() {
    for n in [-1, i32::MIN] {
        assert!(Solution::solve_n_queens(n).is_empty());
        assert!(marking::Solution::solve_n_queens(n).is_empty());
        assert_eq!(Solution::total_n_queens(n), 0);
    }
}

#[test]
fn a_size_past_the_limit_is_an_error() {
    assert!(boards(MAX_N).is_ok());
    for n in [MAX_N + 1, usize::MAX] {
        let message = format!("n = {n} is too large: the limit is 32");
        assert_eq!(boards(n).unwrap_err().to_string(), message);
        assert_eq!(count(n, threads(1)).unwrap_err().to_string(), message);
    }
}

#[test]
#[should_panic(expected = "the count for n = 19 does not fit in an i32")]
fn a_count_is_never_wrapped_to_fit_an_i32() {
    Solution::total_n_queens(19);
}
