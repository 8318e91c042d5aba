//! Finding things as a screen reader does, in Chromium's accessibility tree.

use chromiumoxide::cdp::browser_protocol::dom::{BackendNodeId, ResolveNodeParams};
use chromiumoxide::cdp::js_protocol::runtime::CallFunctionOnParams;
use serde::Deserialize;
use serde_json::json;

use super::{Page, Untyped};
use crate::Point;
use crate::player::{REACH, is_called, reached};

#[derive(Debug, Deserialize)]
struct Tree {
    nodes: Vec<Node>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Node {
    ignored: bool,
    role: Words,
    name: Words,
    #[serde(rename = "backendDOMNodeId")]
    element: Option<BackendNodeId>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Words {
    value: String,
}

impl Page {
    /// The accessible names of all that has this role now.
    pub fn names(&self, role: &str) -> Vec<String> {
        let nodes = self.nodes().expect("the accessibility tree");
        nodes.into_iter().filter(|node| node.role.value == role).map(|node| node.name.value).collect()
    }

    fn nodes(&self) -> Result<Vec<Node>, String> {
        let is_named = |node: &Node| !node.ignored && !node.name.value.is_empty() && node.role.value != "InlineTextBox";
        let tree = self.try_command(Untyped { method: "Accessibility.getFullAXTree", fields: json!({}) })?;
        Ok(Tree::deserialize(tree).map_err(|error| error.to_string())?.nodes.into_iter().filter(is_named).collect())
    }

    /// The first match that nothing covers.
    pub(super) fn reach(&self, role: &str, name: &str) -> Result<Point, String> {
        let nodes = self.nodes()?;
        let matches = nodes.iter().filter(|node| node.role.value == role && is_called(&node.name.value, name));
        let mut first_refusal = None;
        for node in matches {
            match self.reach_node(node) {
                Ok(point) => return Ok(point),
                Err(why) => _ = first_refusal.get_or_insert(why),
            }
        }
        Err(first_refusal.unwrap_or_else(|| {
            let listed = nodes.iter().map(|node| format!("{} {:?}", node.role.value, node.name.value));
            format!("there are only: {}", listed.collect::<Vec<_>>().join(", "))
        }))
    }

    fn reach_node(&self, node: &Node) -> Result<Point, String> {
        let element = self.try_command(ResolveNodeParams { backend_node_id: node.element, ..Default::default() })?;
        let mut call = CallFunctionOnParams::new(REACH);
        (call.object_id, call.return_by_value) = (element.object.object_id, Some(true));
        reached(self.try_command(call)?.result.value.unwrap_or_default())
    }
}
