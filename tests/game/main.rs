//! Every test that drives the game from outside. One binary, because each would link Bevy again.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod arena;
mod assists;
mod autopilot;
mod awards;
mod board_moments;
mod bosses;
mod camp;
mod card_expedition;
mod challenges;
mod characters;
mod charms_at_work;
mod coil_grace;
mod command_line;
mod continuing;
mod controllers;
mod crashes;
mod creature_cues;
mod creature_pictures;
mod creature_sounds;
mod creatures;
mod damaged_files;
#[cfg(feature = "dev_tools")]
mod dev_tools;
mod drawing;
mod editor;
mod expedition;
mod fights;
mod frame_order;
mod gamepad;
mod golden;
mod hearts;
mod hud;
mod hunting;
mod imports;
#[cfg(unix)]
mod interruptions;
mod journey;
mod keyboard;
mod languages;
mod lessons;
mod letters;
mod level_keys;
mod levels;
mod lobby;
mod long_work;
mod map;
mod meetings;
mod menus;
#[cfg(feature = "online")]
mod online;
mod own_levels;
mod party;
mod pausing;
#[cfg(unix)]
mod pipes;
mod progress;
mod properties;
mod puzzles;
mod racing;
#[cfg(target_os = "linux")]
mod real_window;
mod rebinding;
mod rebuilding;
#[cfg(feature = "online")]
mod relay_setting;
mod replays;
mod results;
mod rules;
mod scores;
mod screen_reader;
mod screens;
mod settings;
mod sharing;
mod sounds;
mod steering;
mod support;
mod terminal;
mod themes;
mod title;
mod trips;
mod twists;
mod typed_files;
mod unfinished;
mod ways;
mod window;
