// The first bad version is one of the n versions.

pub fn generate(random: &mut Random) -> (i32, i32) {
    let n = random.int(1, i32::MAX);
    (n, random.int(1, n))
}
