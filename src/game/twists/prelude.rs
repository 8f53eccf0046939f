//! A twist's file imports this, and so has Bevy and all that twists are built on to hand.

pub(super) use bevy::prelude::*;

pub(super) use super::{TwistInfo, random::TwistRandom};
pub(super) use crate::game::{board::*, cell::*, extras::*, rules::*, step::*};
