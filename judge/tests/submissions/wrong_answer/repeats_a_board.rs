// problem: n-queens
// says: 1 missing answer, 1 repeated answer
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        Self::place(n, &mut Vec::new(), &mut boards);
        if boards.len() > 1 {
            boards[1] = boards[0].clone();
        }
        boards
    }

    fn place(n: i32, queens: &mut Vec<i32>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len() as i32;
        if row == n {
            let draw = |&queen: &i32| (0..n).map(|at| if at == queen { 'Q' } else { '.' }).collect();
            return boards.push(queens.iter().map(draw).collect());
        }
        for column in 0..n {
            if queens.iter().zip(0..).all(|(&c, r)| c != column && (c - column).abs() != row - r) {
                queens.push(column);
                Self::place(n, queens, boards);
                queens.pop();
            }
        }
    }
}
