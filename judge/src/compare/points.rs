//! A k-d tree that hands out the points near a given one, each at most once.

use std::ops::Range;

/// The node for a range of `order` is at the middle of that range, with its children on each side.
pub struct Points {
    order: Vec<usize>,
    /// By node: for each axis, the least and the greatest coordinate in its range.
    bounds: Vec<Vec<(f64, f64)>>,
    is_taken: Vec<bool>,
    /// By node: its whole range is taken.
    is_spent: Vec<bool>,
}

impl Points {
    /// Every point must have the same number of coordinates.
    pub fn new(points: &[&[f64]]) -> Self {
        let len = points.len();
        let mut tree = Self {
            order: (0..len).collect(),
            bounds: vec![Vec::new(); len],
            is_taken: vec![false; len],
            is_spent: vec![false; len],
        };
        tree.arrange(points, 0..len);
        tree
    }

    pub fn put_all_back(&mut self) {
        self.is_taken.fill(false);
        self.is_spent.fill(false);
    }

    /// The index of a point that is not taken and `fits`. `may_fit` must hold for any bounds that
    /// have such a point within them.
    pub fn find(&mut self, query: &Query) -> Option<usize> {
        self.search(0..self.order.len(), query).map(|node| self.order[node])
    }

    /// As [`Self::find`], and the point is taken.
    pub fn take(&mut self, query: &Query) -> Option<usize> {
        let node = self.search(0..self.order.len(), query)?;
        self.is_taken[node] = true;
        Some(self.order[node])
    }

    fn arrange(&mut self, points: &[&[f64]], range: Range<usize>) {
        let (node, order) = (middle(&range), &mut self.order[range.clone()]);
        let Some(&first) = order.first() else { return };
        let mut bounds: Vec<(f64, f64)> = points[first].iter().map(|&at| (at, at)).collect();
        for &point in &*order {
            for ((least, most), &at) in bounds.iter_mut().zip(points[point]) {
                (*least, *most) = (least.min(at), most.max(at));
            }
        }
        // Relative, as the tolerance is.
        let width = |axis: &usize| {
            let (least, most) = bounds[*axis];
            ((most - least) / least.abs().max(1.0)).max(0.0)
        };
        let widest = (0..bounds.len()).max_by(|one, other| width(one).total_cmp(&width(other)));
        if let Some(axis) = widest {
            order.select_nth_unstable_by(node - range.start, |&one, &other| {
                points[one][axis].total_cmp(&points[other][axis]).then(one.cmp(&other))
            });
        }
        self.bounds[node] = bounds;
        self.arrange(points, range.start..node);
        self.arrange(points, node + 1..range.end);
    }

    fn search(&mut self, range: Range<usize>, query: &Query) -> Option<usize> {
        let node = middle(&range);
        if self.has_none(&range) || !(query.may_fit)(&self.bounds[node]) {
            return None;
        }
        let (before, after) = (range.start..node, node + 1..range.end);
        let found = self
            .search(before.clone(), query)
            .or_else(|| (!self.is_taken[node] && (query.fits)(self.order[node])).then_some(node))
            .or_else(|| self.search(after.clone(), query));
        self.is_spent[node] =
            self.is_taken[node] && self.has_none(&before) && self.has_none(&after);
        found
    }

    fn has_none(&self, range: &Range<usize>) -> bool {
        range.is_empty() || self.is_spent[middle(range)]
    }
}

/// For each axis, the least and the greatest coordinate.
pub type Bounds = [(f64, f64)];

pub struct Query<'a> {
    pub may_fit: &'a dyn Fn(&Bounds) -> bool,
    pub fits: &'a dyn Fn(usize) -> bool,
}

fn middle(range: &Range<usize>) -> usize {
    range.start.midpoint(range.end)
}
