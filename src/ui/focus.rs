//! Which widget of the menu has the focus, and how it moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;

use super::Panel;
use crate::{controls::Switch, player::bindings::Action};

/// With more widgets than this, a switch picks a line first, and then a widget on it.
const MOST_SCANNED_SINGLY: usize = 20;

#[derive(Resource, Default)]
pub(super) struct MenuFocus {
    pub(super) panel: Option<Panel>,
    /// The index of the focused widget. Widgets are counted in the order in which they are drawn.
    pub(super) widget: usize,
    /// The widgets that were drawn last. It is empty until the panel has been drawn once.
    pub(super) places: Vec<Place>,
    /// The focused widget should be scrolled into view.
    pub(super) has_jumped: bool,
    /// This frame's press, until a widget takes it.
    pub(super) action: Option<Action>,
    /// A late click, or one that skips a show, must not choose something.
    pub(super) ignores_pointer: bool,
    /// The action is a switch's, which has no Left or Right for a value.
    pub(super) is_by_switch: bool,
    /// A switch has come to this line, and has not picked it yet.
    pub(super) offered_line: Option<usize>,
    /// How long the focus has been where it is.
    pub(super) rested: Duration,
    /// How far the panel has eased in, from 0 to 1.
    pub(super) entrance: f32,
    /// The panel slides in from the right if this is 1, and from the left if it is -1.
    pub(super) entrance_side: f32,
    /// How many screens and pages were open under the panel.
    pub(super) depth: usize,
    /// How much longer the focused button stays down.
    pub(super) press_left: Duration,
}

/// Where a widget is: on which line of the menu, and where in the window.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) area: egui::Rect,
    pub(super) id: egui::Id,
    /// A row of a long list that is out of view has only its place.
    pub(super) is_laid_out: bool,
    /// It gets Up and Down as well as Left and Right, and passes the focus on by itself.
    pub(super) has_four_ways: bool,
}

impl MenuFocus {
    pub(super) fn is_confirm_down(&self) -> bool {
        !self.press_left.is_zero()
    }

    fn on_line(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&index| self.places[index].line == line)
    }

    /// A widget that has a line to itself takes Left and Right for its own value.
    fn shares_its_line(&self) -> bool {
        self.places
            .get(self.widget)
            .is_some_and(|here| self.on_line(here.line).count() > 1)
    }

    /// With switches, the focus goes through every widget in turn, or through the lines of a large grid.
    pub(super) fn move_on(&mut self) {
        let last = self.offered_line.and_then(|line| self.on_line(line).last());
        self.widget = (last.unwrap_or(self.widget) + 1) % self.places.len();
        let line = self.places[self.widget].line;
        let starts_line = self.on_line(line).next() == Some(self.widget);
        let is_large = self.places.len() > MOST_SCANNED_SINGLY;
        self.offered_line = (is_large && starts_line && self.shares_its_line()).then_some(line);
        self.has_jumped = true;
        self.rested = Duration::ZERO;
    }

    /// A held key stops at the end of the menu. A fresh press goes round.
    fn neighbour(&self, way: Action, goes_round: bool) -> Option<usize> {
        let here = self.places.get(self.widget)?;
        let lines = self.places.last()?.line + 1;
        let line = match way {
            Action::Left => {
                return self
                    .on_line(here.line)
                    .filter(|&it| it < self.widget)
                    .last();
            }
            Action::Right => return self.on_line(here.line).find(|&it| it > self.widget),
            Action::Down => (here.line + 1) % lines,
            _ => (here.line + lines - 1) % lines,
        };
        if !goes_round && line.abs_diff(here.line) != 1 {
            return None;
        }
        // From a whole row, the focus goes to the first widget of the next line.
        let x = if self.shares_its_line() {
            here.area.center().x
        } else {
            0.0
        };
        self.on_line(line)
            .min_by_key(|&it| (self.places[it].area.center().x - x).abs() as u32)
    }

    /// Returns whether the focus has moved.
    pub(super) fn take_switch(&mut self, switch: Switch) -> bool {
        match switch {
            Switch::Next => self.move_on(),
            // Choosing a line that is offered goes into it.
            Switch::Choose if self.offered_line.is_some() => self.offered_line = None,
            Switch::Choose => {
                self.action = Some(Action::Confirm);
                return false;
            }
        }
        true
    }

    /// Moves the focus, or else keeps `action` for the widgets. Returns whether the focus has moved.
    pub(super) fn take_action(&mut self, action: Action, is_repeat: bool) -> bool {
        let here = self.places.get(self.widget);
        let moves_focus = match action {
            Action::Up | Action::Down => !here.is_some_and(|it| it.has_four_ways),
            Action::Left | Action::Right => self.shares_its_line(),
            _ => false,
        };
        if !moves_focus {
            self.action = Some(action);
            return false;
        }
        let Some(next) = self.neighbour(action, !is_repeat) else {
            return false;
        };
        self.widget = next;
        self.has_jumped = true;
        true
    }
}
