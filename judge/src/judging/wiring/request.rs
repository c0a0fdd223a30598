//! From a case's inputs to what a worker is sent.

use super::Wiring;
use crate::model::fit::Misfit;
use crate::model::wire::{self, Token};
use crate::model::{Links, Passed, Value, nodes};

impl Wiring {
    /// What comes before the arguments: which of them to send back.
    pub fn start_of_request(&self) -> Vec<u8> {
        let wanted = self.wanted.map_or(Token::Null, |index| Token::Int(index as i128));
        let mut request = Vec::new();
        wire::write_token(&mut request, wanted);
        request
    }

    /// `values` must fit the case's inputs. A misfit's path starts with an index into them.
    pub fn request(&self, values: &[&Value]) -> Result<Vec<u8>, Misfit> {
        let (mut request, params) = (self.start_of_request(), &self.function.params);
        let Some((wired, structure)) = self.wired(values)?.zip(Links::structure(&self.function))
        else {
            for (value, param) in values.iter().zip(params) {
                nodes::write(&mut request, value, &param.kind);
            }
            return Ok(request);
        };
        // The first link that is not null brings all the nodes.
        let mut unsent = &wired.arena.nodes[..];
        let mut put = |request: &mut Vec<u8>, link: Option<usize>| {
            let nodes = if link.is_some() { std::mem::take(&mut unsent) } else { &[] };
            nodes::write_link(request, structure, link, true, nodes);
        };
        for (argument, param) in wired.arguments.iter().zip(params) {
            match argument {
                Passed::Node(link) => put(&mut request, *link),
                Passed::Nodes(links) => {
                    wire::write_token(&mut request, Token::List(links.len()));
                    for link in links {
                        put(&mut request, *link);
                    }
                }
                Passed::Input(index) => nodes::write(&mut request, values[*index], &param.kind),
            }
        }
        Ok(request)
    }
}
