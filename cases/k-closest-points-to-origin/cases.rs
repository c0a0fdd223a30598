type Points = Vec<Vec<i32>>;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| scatter(random, 2 + n / 3, 5));
    cases.family("middling", 1..=12, |random, n| scatter(random, 25 * n, 30));
    cases.family("wide", 1..=12, |random, n| scatter(random, 3 * n, 10_000));
    cases.family("largest", [1, 5_000, 9_000, 10_000], |random, k| {
        cut(random.grid(10_000, 2, -10_000, 10_000), k)
    });
    cases.add("crowded", |random| scatter(random, 10_000, 20));
    cases.add("nearest-first", |_| cut((0..2_000).map(|x| vec![x, -x]).collect(), 1_000));
    cases.add("farthest-first", |_| cut((0..2_000).map(|x| vec![2_000 - x, 7]).collect(), 1_000));
}

pub fn generate(random: &mut Random) -> (Points, usize) {
    let len = random.len(1, 8);
    scatter(random, len, 6)
}

fn scatter(random: &mut Random, len: usize, limit: i32) -> (Points, usize) {
    let k = 1 + random.index(len);
    cut(random.grid(len, 2, -limit, limit), k)
}

/// Raises `k` until it separates no two points that are equally near.
fn cut(points: Points, k: usize) -> (Points, usize) {
    let squares = sorted_squares(&points);
    (points, squares.partition_point(|&square| square <= squares[k - 1]))
}

fn sorted_squares(points: &[Vec<i32>]) -> Vec<i32> {
    let mut squares: Vec<i32> = points.iter().map(|p| p[0] * p[0] + p[1] * p[1]).collect();
    squares.sort_unstable();
    squares
}

pub fn validate(points: &[Vec<i32>], k: i32) -> Result<(), String> {
    let (squares, k) = (sorted_squares(points), k as usize);
    require(squares.get(k) != Some(&squares[k - 1]), "two points tie for the last place")
}
