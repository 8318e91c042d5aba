//! The steps that most scenarios start with.

use crate::Player;

pub trait Game: Player {}

impl<P: Player> Game for P {}
