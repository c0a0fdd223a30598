use super::*;
use crate::model::{spelling, structure};
use crate::testing::values;

fn wiring(signature: &str, variety: &str, settings: Settings) -> Result<Wiring, String> {
    let signature = signature
        .replace("List", "Option<Box<ListNode>>")
        .replace("Tree", "Option<Rc<RefCell<TreeNode>>>")
        .replace("Link", "Option<Rc<RefCell<Node>>>");
    let mut function = spelling::parse_signature(&signature).unwrap();
    function.specify(structure::with_key(variety).unwrap());
    Wiring::new(function, None, &settings, None)
}

#[test]
fn a_change_inside_a_doubly_linked_list_keeps_its_links_back() {
    let settings = Settings { links: Some(Links::Inside), ..Settings::default() };
    let wiring = wiring("fn drop_next(node: Link)", "doubly-list", settings).unwrap();
    let inputs = values("[4,5,6,7], 5");
    // Each node is its origin, `val`, `prev` and `next`.
    let answer = |nodes: &str| {
        wiring.answer(values(&format!("null, [{nodes}]")), || inputs.iter().collect())
    };
    assert_eq!(answer("[1,5,1,2], [0,4,null,0], [3,7,0,null]"), Ok(Value::List(values("4,5,7"))));
    assert_eq!(
        answer("[1,5,1,2], [0,4,null,0], [null,9,0,null]"),
        Ok(Value::List(values("4,5,9")))
    );
    assert!(answer("[1,5,1,2], [0,4,null,0], [3,7,1,null]").unwrap_err().contains("`prev`"));
}

#[test]
fn an_answer_that_is_a_node_takes_later_nodes_by_value() {
    let settings = Settings { answer: Some(Answer::Node), ..Settings::default() };
    let wiring = wiring("fn after(root: Tree, p: Tree) -> Tree", "tree", settings).unwrap();
    let kinds: Vec<Type> = wiring.inputs().unwrap().into_iter().map(|input| input.kind).collect();
    assert_eq!(kinds, [Type::TREE, Type::I32]);
}

#[test]
fn nodes_of_two_types_cannot_share_an_arena() {
    let settings = Settings { answer: Some(Answer::Node), ..Settings::default() };
    assert!(wiring("fn find(root: Tree, path: List) -> Tree", "tree", settings).is_err());
}
