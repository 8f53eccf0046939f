//! The screens and pages that the player has come through. Back always leads to the one below.

use bevy::prelude::*;

use super::states::{Page, Screen};
use crate::{game::Rules, levels::JourneyLevel};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ScreenStack(vec![Entry::new(Screen::Title, Page::Closed)]));
    app.add_observer(open_page)
        .add_observer(open_screen)
        .add_observer(go_back)
        .add_observer(leave_board);
}

/// Opens a page of the menu over whatever is showing.
#[derive(Event)]
pub(crate) struct OpenPage(pub(crate) Page);

/// Shows a screen, in place of the entries that it closes.
#[derive(Event)]
pub(crate) struct OpenScreen(pub(crate) Screen);

/// Closes the page, the run or the replay that is showing.
#[derive(Event)]
pub(crate) struct GoBack;

/// Closes any run or replay, with the pages over it.
#[derive(Event)]
pub(crate) struct LeaveBoard;

/// The title is always at the bottom. The [`Screen`] and [`Page`] states follow the top.
#[derive(Resource)]
pub(crate) struct ScreenStack(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    screen: Screen,
    page: Page,
    focus: usize,
}

impl Entry {
    fn new(screen: Screen, page: Page) -> Self {
        Self {
            screen,
            page,
            focus: 0,
        }
    }

    fn is_menu(self) -> bool {
        matches!(self.screen, Screen::Title | Screen::Editor)
    }

    /// Whether a player who leaves `screen` wants to come back here.
    fn stays_under(self, screen: Screen) -> bool {
        match screen {
            Screen::Title => false,
            Screen::Play => self.is_menu() && self.offers_next_run(),
            Screen::Replay | Screen::Editor => self.is_menu(),
        }
    }

    /// Whether the page has the next thing to play. A page that only picks a mode has not.
    fn offers_next_run(self) -> bool {
        matches!(
            self.page,
            Page::Closed
                | Page::Journey
                | Page::Levels
                | Page::Daily
                | Page::Challenge
                | Page::Party
                | Page::Online
                | Page::Expedition
        )
    }

    /// Whether the page's first button continues a run that has just been left.
    fn starts_with_continue(self) -> bool {
        self.screen == Screen::Title
            && matches!(self.page, Page::Closed | Page::Party | Page::Online)
    }
}

impl ScreenStack {
    /// The widget that had the focus when the top entry was last showing.
    pub(crate) fn focus(&mut self) -> &mut usize {
        &mut self.top().focus
    }

    pub(crate) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn holds(&self, page: Page) -> bool {
        self.0.iter().any(|entry| entry.page == page)
    }

    pub(crate) fn is_showing(&self, page: Page) -> bool {
        self.0.last().is_some_and(|entry| entry.page == page)
    }

    fn top(&mut self) -> &mut Entry {
        self.0.last_mut().expect("the title is never closed")
    }

    fn set_states(&mut self, commands: &mut Commands) {
        commands.set_state_if_neq(self.top().screen);
        commands.set_state_if_neq(self.top().page);
    }
}

fn open_page(open: On<OpenPage>, mut stack: ResMut<ScreenStack>, mut commands: Commands) {
    let screen = stack.top().screen;
    stack.0.push(Entry::new(screen, open.0));
    stack.set_states(&mut commands);
}

fn open_screen(
    open: On<OpenScreen>,
    mut stack: ResMut<ScreenStack>,
    mut commands: Commands,
    rules: Res<Rules>,
) {
    let screen = open.0;
    let entries = &mut stack.0;
    // The pages that led to the one that stays are kept with it.
    let last_kept = entries.iter().rposition(|it| it.stays_under(screen));
    entries.truncate(last_kept.map_or(0, |index| index + 1));
    // A level that came from a file or a save leads back to the levels, like any other.
    if entries.len() == 1 && rules.maze().is_some() && !rules.is_expedition() {
        let page = match JourneyLevel::find(&rules) {
            Some(_) => Page::Journey,
            None => Page::Levels,
        };
        entries.push(Entry::new(Screen::Title, page));
    }
    if screen == Screen::Play {
        for entry in entries.iter_mut().filter(|it| it.starts_with_continue()) {
            entry.focus = 0;
        }
    }
    entries.push(Entry::new(screen, Page::Closed));
    stack.set_states(&mut commands);
}

fn go_back(_: On<GoBack>, mut stack: ResMut<ScreenStack>, mut commands: Commands) {
    if stack.0.len() > 1 {
        stack.0.pop();
    }
    stack.set_states(&mut commands);
}

fn leave_board(_: On<LeaveBoard>, mut stack: ResMut<ScreenStack>, mut commands: Commands) {
    stack.0.retain(|entry| entry.is_menu());
    stack.set_states(&mut commands);
}
