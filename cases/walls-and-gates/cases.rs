const ROOM: i32 = i32::MAX;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| floor(random, 1 + n % 6, 2 + n / 8, 25, 1 + n % 3));
    cases.family("middling", 0..20, |random, n| floor(random, 8 + n, 28 - n, 32, 2 + n % 9));
    // Small, so that a depth-first search which keeps improving the distances still passes.
    cases.family("open", [1, 4], |random, gates| floor(random, 9, 9, 0, gates));
    cases.add("one-row", |random| floor(random, 1, 250, 0, 2));
    cases.add("one-column", |random| floor(random, 250, 1, 0, 2));
    // The walls and gates keep each search short, so that one from every gate still passes.
    cases.add("largest", |random| floor(random, 250, 250, 45, 8_000));
    // A search from every room walks most of the corridor each time.
    cases.add("winding", |_| {
        let cell = |row, column| if is_on_winding_path(row, column, 250) { ROOM } else { -1 };
        let row = |row| (0..250).map(|column| cell(row, column)).collect();
        let mut rooms: Vec<Vec<i32>> = (0..250).map(row).collect();
        rooms[0][0] = 0;
        rooms
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns, gates) = (random.len(1, 6), random.len(1, 6), random.index(4));
    floor(random, rows, columns, 25, gates)
}

/// `walls` percent of the cells are walls, and up to `gates` cells are gates.
fn floor(
    random: &mut Random,
    rows: usize,
    columns: usize,
    walls: usize,
    gates: usize,
) -> Vec<Vec<i32>> {
    let mut rooms = vec![vec![ROOM; columns]; rows];
    for cell in rooms.iter_mut().flatten() {
        if random.chance(walls) {
            *cell = -1;
        }
    }
    for _ in 0..gates {
        rooms[random.index(rows)][random.index(columns)] = 0;
    }
    rooms
}

/// Whether a cell is on a path that runs along every other row, and turns at alternate ends.
fn is_on_winding_path(row: usize, column: usize, columns: usize) -> bool {
    [column, columns - 1, column, 0][row % 4] == column
}
