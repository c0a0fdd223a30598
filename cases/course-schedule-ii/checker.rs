// Accepts any order that puts every course after its prerequisites, and the empty answer exactly
// when there is no such order.

/// A course, and a course that must come before it.
type Rule = (usize, usize);

pub fn check(num_courses: i32, prerequisites: &[Vec<i32>], answer: &[i32]) -> Result<(), String> {
    let count = usize::try_from(num_courses).map_err(|_| "the input's num_courses is negative")?;
    let rules = prerequisites
        .iter()
        .map(|pair| {
            read_rule(pair, count)
                .ok_or_else(|| format!("the input's {pair:?} is not a pair of courses"))
        })
        .collect::<Result<Vec<_>, _>>()?;

    match (has_cycle(count, &rules), answer) {
        (true, []) => Ok(()),
        (true, _) => Err("the prerequisites form a cycle, so the answer must be empty".into()),
        (false, []) if count > 0 => {
            Err("the answer is empty, but the prerequisites form no cycle".into())
        }
        (false, order) => check_order(count, &rules, order),
    }
}

fn read_rule(pair: &[i32], count: usize) -> Option<Rule> {
    let &[course, needed] = pair else {
        return None;
    };
    read_course(course, count).zip(read_course(needed, count))
}

fn read_course(number: i32, count: usize) -> Option<usize> {
    usize::try_from(number).ok().filter(|&course| course < count)
}

fn check_order(count: usize, rules: &[Rule], order: &[i32]) -> Result<(), String> {
    let mut positions = vec![None; count];
    for (index, &number) in order.iter().enumerate() {
        let course = read_course(number, count)
            .ok_or_else(|| format!("{number}, at index {index}, is not a course"))?;
        if let Some(first) = positions[course].replace(index) {
            return Err(format!("course {course} is taken twice, at indices {first} and {index}"));
        }
    }
    if let Some(course) = positions.iter().position(Option::is_none) {
        return Err(format!("course {course} is never taken"));
    }
    for &(course, needed) in rules {
        if positions[course] < positions[needed] {
            return Err(format!("course {course} comes before its prerequisite, course {needed}"));
        }
    }
    Ok(())
}

/// Takes every course that waits for nothing, again and again; only a cycle leaves some behind.
fn has_cycle(count: usize, rules: &[Rule]) -> bool {
    let mut waits = vec![0_usize; count];
    let mut unlocks = vec![Vec::new(); count];
    for &(course, needed) in rules {
        waits[course] += 1;
        unlocks[needed].push(course);
    }
    let mut ready: Vec<usize> = (0..count).filter(|&course| waits[course] == 0).collect();
    while let Some(taken) = ready.pop() {
        for &course in &unlocks[taken] {
            waits[course] -= 1;
            if waits[course] == 0 {
                ready.push(course);
            }
        }
    }
    waits.iter().any(|&left| left > 0)
}
