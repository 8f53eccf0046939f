//! A friend's run as a challenge: it is checked, kept in the friends' table, and offered for a race.

mod checking;

use bevy::{ecs::system::SystemParam, prelude::*, winit::EventLoopProxyWrapper};
use jiff::Timestamp;

pub(crate) use self::checking::Finding;
use super::viewer::WatchReplay;
use crate::{
    activity::Activity,
    background::Calculation,
    flow::{
        navigation::{LeaveBoard, OpenPage, Page, ScreenStack},
        session::{Today, day_of_challenge, random_id, save_for_continue},
        sets::ModeSet,
    },
    player::{
        friends::{FriendRun, Friends},
        scores::Scores,
        settings::Settings,
    },
    replay::Replay,
    storage::{Job, Writer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive)
        .add_observer(show_friend)
        .add_observer(remove_friend)
        .add_observer(bring_back_friend);
    app.add_systems(Update, take_finding.in_set(ModeSet::Challenge));
}

/// Opens a run that a friend has sent.
#[derive(Event)]
pub(crate) struct ReceiveRun(pub(crate) Replay);

/// Opens the challenge of a run that is in a friends' table.
#[derive(Event)]
pub(crate) struct ShowFriend(pub(crate) FriendRun);

/// Takes the challenge's run out of its table.
#[derive(Event)]
pub(crate) struct RemoveFriend;

/// Undoes [`RemoveFriend`].
#[derive(Event)]
pub(crate) struct BringBackFriend;

/// The run that [`Page::Challenge`] is about.
#[derive(Resource)]
pub(crate) struct Challenge {
    pub(crate) run: FriendRun,
    pub(crate) finding: Finding,
    check: Option<Calculation<Finding>>,
}

/// The friends' tables, in memory and on disk.
#[derive(SystemParam)]
struct Tables<'w> {
    friends: ResMut<'w, Friends>,
    writer: ResMut<'w, Writer>,
}

impl Tables<'_> {
    fn add(&mut self, run: &FriendRun) -> Finding {
        let dropped = self.friends.add(run.clone());
        if dropped.contains(&run.id) {
            let mut rivals = self.friends.of(run.contest());
            return if rivals.any(|it| it.shares_line_with(run)) {
                Finding::Outdone
            } else {
                Finding::TableFull
            };
        }
        self.writer.send(Job::AddFriendRun(Box::new(run.clone())));
        for id in dropped {
            self.writer.send(Job::RemoveFriendRun(id));
        }
        Finding::Kept
    }
}

fn receive(
    received: On<ReceiveRun>,
    mut commands: Commands,
    today: Res<Today>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let replay = received.0.clone();
    // A round has no one result to beat.
    if replay.rules.is_party() {
        return commands.trigger(WatchReplay(replay));
    }
    let run = FriendRun {
        id: random_id(),
        received: Timestamp::now(),
        daily: day_of_challenge(&replay.rules, replay.seed),
        replay,
    };
    let checked = run.clone();
    let today = today.date;
    let check = Calculation::start(event_loop.as_deref(), move |is_cancelled| {
        Finding::of(&checked, today, is_cancelled)
    });
    commands.insert_resource(Challenge {
        run,
        finding: Finding::Checking,
        check: Some(check),
    });
    commands.run_system_cached(save_for_continue);
    commands.trigger(LeaveBoard);
    commands.run_system_cached(open_page);
}

fn show_friend(shown: On<ShowFriend>, mut commands: Commands) {
    commands.insert_resource(Challenge {
        run: shown.0.clone(),
        finding: Finding::Kept,
        check: None,
    });
    commands.run_system_cached(open_page);
}

/// One challenge takes the place of another.
fn open_page(mut commands: Commands, stack: Res<ScreenStack>) {
    if !stack.is_showing(Page::Challenge) {
        commands.trigger(OpenPage(Page::Challenge));
    }
}

fn take_finding(
    mut challenge: If<ResMut<Challenge>>,
    mut tables: Tables,
    mut activity: ResMut<Activity>,
    scores: Res<Scores>,
    settings: Res<Settings>,
) {
    let Some(check) = &mut challenge.check else {
        return;
    };
    check.poll();
    let Some(&finding) = check.result() else {
        return;
    };
    let run = &challenge.run;
    // A friend may well solve a puzzle just as the player did, so only a name can tell the two apart.
    let could_be_anyones = run.replay.rules.is_puzzle() && run.sender().given_name().is_none();
    let is_own = !could_be_anyones
        && run.sender().is_called(&settings.party.names[0])
        && run.contest().has_own_run(run.replay.end, &scores);
    challenge.finding = match finding {
        _ if is_own && !finding.is_refusal() => Finding::Own,
        Finding::Kept => tables.add(run),
        other => other,
    };
    challenge.check = None;
    activity.keep_animating();
}

fn remove_friend(_: On<RemoveFriend>, mut challenge: ResMut<Challenge>, mut tables: Tables) {
    tables.friends.remove(challenge.run.id);
    tables.writer.send(Job::RemoveFriendRun(challenge.run.id));
    challenge.finding = Finding::Removed;
}

fn bring_back_friend(_: On<BringBackFriend>, mut challenge: ResMut<Challenge>, mut tables: Tables) {
    challenge.finding = tables.add(&challenge.run);
}
