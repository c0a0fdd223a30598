//! The queens on the board's four edges, and their eight symmetries.
//!
//! Every board has exactly one border. Rotating or reflecting a border pairs its boards one to
//! one with those of the new border, so one search serves for the whole family.

use super::interior::Interior;

/// Borders that are rotations or reflections of one another.
pub(super) struct Family {
    first: Border,
    /// How many different borders it holds: eight, or fewer if they are symmetric themselves.
    pub size: u8,
}

impl Family {
    /// The interior of the member that looks quickest to search. All have the same count.
    pub fn easiest_interior(&self) -> Interior {
        let interiors =
            self.first.images().map(|border| Interior::new(border.last, &border.queens()));
        let easiest = interiors.iter().min_by_key(|interior| interior.difficulty());
        easiest.expect("there are eight images").clone()
    }
}

/// Every family of legal borders for a board of size `n`, which is at least 1.
pub(super) fn families(n: usize) -> Vec<Family> {
    let last = (n - 1) as u8;
    let mut families = Vec::new();
    // A family's first member has the least `top`, so no queen is nearer a corner than that one.
    for top in 0..=last / 2 {
        let places = top..last - top + 1;
        for bottom in places.clone() {
            for left in places.clone() {
                for right in places.clone() {
                    families.extend(Border { last, top, bottom, left, right }.family());
                }
            }
        }
    }
    families
}

/// The columns of the top and bottom rows' queens, and the rows of the outer columns' queens.
/// A queen in a corner serves two edges.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Border {
    /// The index of the last row and column.
    last: u8,
    top: u8,
    bottom: u8,
    left: u8,
    right: u8,
}

impl Border {
    /// This border's family, if the border is legal and comes first in it.
    fn family(self) -> Option<Family> {
        if !self.is_legal() {
            return None;
        }
        let mut repeats = 0;
        for image in self.images() {
            if image < self {
                return None;
            }
            repeats += u8::from(image == self);
        }
        // Each member appears equally often among the eight images.
        Some(Family { first: self, size: 8 / repeats })
    }

    /// Each edge's queen, as (row, column).
    fn queens(self) -> [(u8, u8); 4] {
        [(0, self.top), (self.last, self.bottom), (self.left, 0), (self.right, self.last)]
    }

    fn is_legal(self) -> bool {
        let compatible = |a: (u8, u8), b: (u8, u8)| {
            let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
            a == b || (down != 0 && across != 0 && down != across)
        };
        let queens = self.queens();
        (1..4).all(|i| (0..i).all(|j| compatible(queens[i], queens[j])))
    }

    /// Alternating two reflections whose axes are 45 degrees apart visits all eight symmetries.
    fn images(self) -> [Self; 8] {
        let mut images = [self; 8];
        for i in 1..8 {
            let previous = images[i - 1];
            images[i] = if i % 2 == 0 { previous.mirrored() } else { previous.transposed() };
        }
        images
    }

    fn mirrored(self) -> Self {
        Self {
            top: self.last - self.top,
            bottom: self.last - self.bottom,
            left: self.right,
            right: self.left,
            ..self
        }
    }

    fn transposed(self) -> Self {
        Self { top: self.left, bottom: self.right, left: self.top, right: self.bottom, ..self }
    }
}
