//! Nodes in an array, linked by their indices, and the walks that several structures share.

use crate::model::Value;
use crate::model::misfit::Misfit;

/// A subtree with several parents is written once for each, which can multiply without bound.
const MAX_UNFOLDED: usize = 1 << 23;

pub type Link = Option<usize>;

/// Node 0 is the one that is passed or returned. An empty arena is a null pointer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arena {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The fields that are integers or booleans, in order.
    pub scalars: [i64; 2],
    /// The fields that are one link, in order.
    pub links: [Link; 4],
    /// The field that is a list of links.
    pub list: Vec<Link>,
    /// In a reply: the node of the request that this is.
    pub origin: Link,
}

impl Node {
    pub fn val(&self) -> i64 {
        self.scalars[0]
    }

    /// Every link that it has, null or not.
    pub fn all_links(&mut self) -> impl Iterator<Item = &mut Link> {
        self.links.iter_mut().chain(&mut self.list)
    }
}

impl Arena {
    pub fn root(&self) -> Link {
        (!self.nodes.is_empty()).then_some(0)
    }

    /// Adds a node with no links, and gives its index.
    pub fn push(&mut self, val: i64) -> usize {
        self.nodes.push(Node { scalars: [val, 0], ..Node::default() });
        self.nodes.len() - 1
    }

    /// Adds the nodes of `other`, and gives its root.
    pub fn append(&mut self, mut other: Self) -> Link {
        let (start, root) = (self.nodes.len(), other.root());
        other.nodes.iter_mut().flat_map(Node::all_links).flatten().for_each(|to| *to += start);
        self.nodes.append(&mut other.nodes);
        root.map(|_| start)
    }

    /// A node for each value, each pointing to the next by its link `next`.
    pub fn chain(values: &[Value], next: usize) -> Result<Self, Misfit> {
        let mut arena = Self::default();
        for (at, value) in values.iter().enumerate() {
            arena.push(int(value, &[at])?);
            arena.nodes[at].links[next] = (at + 1 < values.len()).then_some(at + 1);
        }
        Ok(arena)
    }

    /// The nodes from `start` along the link `next` until it is null, or `None` for a cycle.
    pub fn walk(&self, start: Link, next: usize) -> Option<Vec<usize>> {
        let steps = std::iter::successors(start, |&node| self.nodes[node].links[next]);
        let walked: Vec<usize> = steps.take(self.nodes.len() + 1).collect();
        (walked.len() <= self.nodes.len()).then_some(walked)
    }

    pub fn vals(&self, nodes: &[usize]) -> Vec<Value> {
        nodes.iter().map(|&node| self.nodes[node].val().into()).collect()
    }

    /// Says what is wrong if `children` do not lead from the root to a tree that can be written.
    pub fn check_tree(&self, children: impl Fn(&Node) -> &[Link]) -> Result<(), String> {
        #[derive(Clone, Copy)]
        enum Size {
            Unseen,
            OnPath,
            Counted(usize),
        }
        let mut sizes = vec![Size::Unseen; self.nodes.len()];
        let mut pending = Vec::from_iter(self.root().map(|root| (root, false)));
        while let Some((node, is_leaving)) = pending.pop() {
            let below = children(&self.nodes[node]).iter().flatten();
            match sizes[node] {
                _ if is_leaving => {
                    let size = |&child: &usize| match sizes[child] {
                        Size::Counted(size) => size,
                        _ => 0,
                    };
                    let size = 1 + below.map(size).sum::<usize>();
                    if size > MAX_UNFOLDED {
                        return Err(format!(
                            "the tree shares subtrees, and unfolds to more than {MAX_UNFOLDED} \
                             nodes"
                        ));
                    }
                    sizes[node] = Size::Counted(size);
                }
                Size::OnPath => return Err("the tree has a cycle".into()),
                Size::Counted(_) => {}
                Size::Unseen => {
                    sizes[node] = Size::OnPath;
                    pending.push((node, true));
                    pending.extend(below.map(|&child| (child, false)));
                }
            }
        }
        Ok(())
    }

    /// Reads level order, where each node has `width` child slots and a null has none.
    pub fn from_level_order(
        slots: &[Value],
        width: usize,
        scalars: impl Fn(&Value, usize) -> Result<[i64; 2], Misfit>,
    ) -> Result<Self, Misfit> {
        let mut arena = Self::default();
        for (at, slot) in slots.iter().enumerate().filter(|(_, slot)| **slot != Value::Null) {
            let node = arena.nodes.len();
            if let Some(link) = at.checked_sub(1) {
                let orphan = "this node has no parent: in level order, a null has no child slots";
                let parent = arena.nodes.get_mut(link / width);
                parent.ok_or_else(|| Misfit::at(&[at], orphan))?.links[link % width] = Some(node);
            }
            arena.nodes.push(Node { scalars: scalars(slot, at)?, ..Node::default() });
        }
        Ok(arena)
    }

    /// The slots in level order, without the nulls at the end.
    pub fn level_order(&self, width: usize) -> Result<Vec<Link>, String> {
        self.check_tree(|node| &node.links[..width])?;
        let (mut slots, mut next) = (vec![self.root()], 0);
        while let Some(&slot) = slots.get(next) {
            if let Some(node) = slot {
                slots.extend_from_slice(&self.nodes[node].links[..width]);
            }
            next += 1;
        }
        slots.truncate(slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        Ok(slots)
    }

    /// Says what is wrong if the field `name` of `node`, its link `link`, is not `wanted`.
    pub fn check_link(
        &self,
        node: usize,
        (name, link): (&str, usize),
        wanted: Link,
    ) -> Result<(), String> {
        let found = self.nodes[node].links[link];
        let shown = |link: Link| {
            link.map_or("null".into(), |node| format!("the node {}", self.nodes[node].val()))
        };
        if found == wanted {
            return Ok(());
        }
        let (found, wanted) = (shown(found), shown(wanted));
        let found = if found == wanted { "another node of that value".into() } else { found };
        Err(format!("`{name}` of {} should be {wanted}, but is {found}", shown(Some(node))))
    }
}

/// A node's value, which is at `path`.
pub fn int(value: &Value, path: &[usize]) -> Result<i64, Misfit> {
    let int = match *value {
        Value::Int(int) => i32::try_from(int).ok(),
        Value::Float(float) => Some(float as i32).filter(|int| f64::from(*int) == float),
        _ => None,
    };
    int.map(i64::from).ok_or_else(|| {
        unwanted(value, path, &format!("an integer from {} to {} (i32)", i32::MIN, i32::MAX))
    })
}

pub fn unwanted(value: &Value, path: &[usize], wanted: &str) -> Misfit {
    Misfit::at(path, format!("wanted {wanted}, found {}", value.abridged(40)))
}
