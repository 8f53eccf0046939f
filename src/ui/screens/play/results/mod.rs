//! The end of a run: a card beside a crash, or a whole screen for a win.

mod ceremony;
mod choices;
mod crash;
mod deeds;
mod deeds_chart;
mod deeds_page;
mod earnings;
mod match_result;
mod measure;
mod prize;
mod ranking;
mod side_card;
mod stamps;
mod stars;
mod tally;
mod team_result;
mod verdict;
mod win;

use bevy::ecs::system::SystemParam;

pub(in crate::ui::screens) use self::choices::GoToMap;
use self::{
    choices::Choices,
    earnings::{Earned, NewRewards},
    side_card::CrashSite,
    stamps::{NewAchievements, Stamps},
    verdict::Verdict,
};
use super::run_status::RunStatus;
use crate::{
    flow::{Phase, ProgressBefore, Scoring, day_of_challenge},
    graphics::OfStep,
    moment::Held,
    player::{friends::Contest, progress::Suggestion, scores::Ranking},
    ui::{
        prelude::*,
        screens::{
            friends::{FriendStrip, FriendTables},
            staging::Celebration,
        },
        show::{AfterSteering, Show, Showing},
    },
};

pub(super) fn plugin(app: &mut App) {
    let scores_points = if_policy(|it| it.scoring == Scoring::Points);
    let scores_wins = if_policy(|it| it.scoring == Scoring::Wins);
    app.init_resource::<NewRewards>()
        .init_resource::<NewAchievements>()
        .init_resource::<Suggested>();
    app.add_systems(
        Update,
        suggest
            .run_if(in_state(Phase::Ended).and_then(resource_changed::<Progress>))
            .in_set(UiSet::Screens),
    );
    app.add_systems(
        OnEnter(Phase::Ended),
        (
            earnings::forget_seen,
            stamps::forget,
            suggest,
            begin.run_if(scores_points.clone()),
            match_result::begin.run_if(scores_wins.clone()),
        )
            .run_if(has_just_ended),
    );
    app.add_systems(
        Update,
        (
            wait_for_board,
            (
                earnings::collect,
                stamps::collect,
                (earnings::reveal, stamps::stamp_next).run_if(in_state(Panel::Result)),
            )
                .chain()
                .run_if(scores_points.clone()),
        )
            .run_if(in_state(Phase::Ended))
            .in_set(UiSet::Screens),
    );
    app.add_plugins((ceremony::plugin, deeds_page::plugin));
    add_panel(app, Panel::Result, show.run_if(scores_points));
    add_panel(app, Panel::Result, match_result::show.run_if(scores_wins));
}

/// Marks the show of a result.
#[derive(Component)]
#[require(AfterSteering, DespawnOnExit::<Phase>(Phase::Ended))]
struct Announcement;

/// Marks the announcement of a win.
#[derive(Component)]
struct Win;

/// What the player could most easily earn next. Finding it looks at every level, so it is kept.
#[derive(Resource, Default)]
struct Suggested(Option<Suggestion>);

fn suggest(mut suggested: ResMut<Suggested>, progress: Res<Progress>) {
    suggested.0 = progress.suggestion();
}

/// A result that the player comes back to from its replay is not announced again.
fn has_just_ended(mut transitions: MessageReader<StateTransitionEvent<Phase>>) -> bool {
    let latest = transitions.read().last();
    latest.is_some_and(|it| it.exited.is_some_and(|phase| phase != Phase::Ended))
}

/// All that a verdict is made from.
#[derive(SystemParam)]
struct Judge<'w, 's> {
    status: RunStatus<'w, 's>,
    ranking: Res<'w, Ranking>,
    before: Res<'w, ProgressBefore>,
    words: Res<'w, Words>,
}

impl Judge<'_, '_> {
    fn verdict(&self) -> Verdict {
        Verdict::new(&self.status, *self.ranking, &self.before.0, &self.words)
    }
}

fn begin(mut commands: Commands, judge: Judge) {
    let verdict = judge.verdict();
    match verdict.occasion {
        Some(occasion) => {
            commands.spawn((Announcement, Win, Held, win::script(&verdict, occasion)))
        }
        None => commands.spawn((Announcement, crash::script(&verdict))),
    };
}

/// A screen that will cover the board lets the last bite or coil play out first.
fn wait_for_board(
    mut commands: Commands,
    waiting: Query<Entity, (With<Show>, With<Held>)>,
    on_board: Query<(), With<OfStep>>,
) {
    if on_board.is_empty() {
        for show in &waiting {
            commands.entity(show).remove::<Held>();
        }
    }
}

fn show(mut overlay: Overlay, mut result: SoloResult, site: CrashSite) {
    let verdict = result.judge.verdict();
    let layout = *overlay.layout;
    overlay.panel(|menu| {
        verdict.say(&menu.brush);
        result.earned.say(&menu.brush);
        result.stamps.say(&menu.brush);
        if let Some(friends) = result.friends() {
            menu.brush.say(friends.spoken(menu.brush.words));
        }
        match verdict.occasion {
            Some(occasion) => {
                let mut scene = Celebration::new(&layout);
                scene.opens_at = site.in_window(&layout).unwrap_or(scene.opens_at);
                win::show(menu, scene, occasion, &verdict, &mut result);
            }
            None => crash::show(menu, site.free_side(&layout), &verdict, &mut result),
        }
    });
}

/// What both the card and the whole screen are drawn from.
#[derive(SystemParam)]
struct SoloResult<'w, 's> {
    judge: Judge<'w, 's>,
    choices: Choices<'w, 's>,
    earned: Earned<'w, 's>,
    stamps: Stamps<'w, 's>,
    suggested: Res<'w, Suggested>,
    announcement: Showing<'w, 's, Announcement>,
    tables: FriendTables<'w>,
}

impl SoloResult<'_, '_> {
    /// The friends' table of the run's game, if any friend has sent a result in it.
    fn friends(&self) -> Option<FriendStrip<'_>> {
        let status = &self.judge.status;
        let rules = &status.session.game.rules;
        let daily = day_of_challenge(rules, status.run.seed);
        self.tables.strip(Contest { rules, daily })
    }
}
