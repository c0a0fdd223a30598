// Bug: never searches upwards, so the second arm of a U counts as another island.

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for column in 0..grid[row].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    Self::sink(&mut grid, row, column);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
        if grid.get(row).and_then(|cells| cells.get(column)) == Some(&'1') {
            grid[row][column] = '0';
            Self::sink(grid, row + 1, column);
            Self::sink(grid, row, column.wrapping_sub(1));
            Self::sink(grid, row, column + 1);
        }
    }
}
