//! The rules that need no socket: links, passes, grants, and the messages of every released version.
#![cfg(test)]

mod errands;
mod grants;
mod link;
mod messages;
mod passes;
mod rates;
mod wires;
