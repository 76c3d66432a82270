//! Every number that shapes play. Their values, meanings and ranges are in `assets/tuning.toml`.

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Tuning {
    pub fox: FoxTuning,
    pub rabbit: RabbitTuning,
    pub dog: DogTuning,
    pub hare: HareTuning,
    pub animals: AnimalsTuning,
    pub sight: SightTuning,
    pub barrel: BarrelTuning,
    pub motion: MotionTuning,
    pub leaps: LeapTuning,
    pub terrain: TerrainTuning,
    pub score: ScoreTuning,
    pub run: RunTuning,
}

impl Tuning {
    /// The tuning after `sunrises` whole nights: animals walk faster and rest less.
    pub fn after_nights(&self, sunrises: u32) -> Self {
        let pace = 1.0 + self.run.night_walk_gain * sunrises as f32;
        let wakefulness = 1.0 + self.run.night_wakefulness_gain * sunrises as f32;
        let hurry =
            |walk: f32, movement: &Movement| (walk * pace).min(movement.run_speed.max(walk));
        let mut later = self.clone();
        later.rabbit.walk_speed = hurry(self.rabbit.walk_speed, &self.rabbit.movement);
        later.dog.walk_speed = hurry(self.dog.walk_speed, &self.dog.movement);
        later.hare.walk_speed = hurry(self.hare.walk_speed, &self.hare.movement);
        later.rabbit.graze_every *= wakefulness;
        later.dog.sleep_every *= wakefulness;
        later
    }
}

/// How a creature is built and moves.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Movement {
    pub jump_height: f32,
    pub jump_time: f32,
    pub run_speed: f32,
    pub acceleration: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct FoxTuning {
    #[serde(flatten)]
    pub movement: Movement,
    pub fall_gravity: f32,
    pub apex_hang: f32,
    pub air_control: f32,
    pub braking: f32,
    pub turning: f32,
    pub bounce_height: f32,
    pub held_bounce_height: f32,
    pub jump_cut: f32,
    pub ledge_grace: f32,
    pub jump_buffer: f32,
    pub dive_speed: f32,
    pub dive_steering: f32,
    pub dive_noise: f32,
    pub safe_time: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct RabbitTuning {
    #[serde(flatten)]
    pub movement: Movement,
    pub walk_speed: f32,
    pub sight: f32,
    pub graze_every: f32,
    pub graze_shortest: f32,
    pub graze_longest: f32,
    pub hold_heading: f32,
    pub jump_below: f32,
    pub cower_time: f32,
    pub thump_noise: f32,
    pub hide_time: f32,
    pub burrow_time: f32,
    pub replace_time: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct DogTuning {
    #[serde(flatten)]
    pub movement: Movement,
    pub walk_speed: f32,
    pub sight: f32,
    pub sleep_every: f32,
    pub sleep_shortest: f32,
    pub sleep_longest: f32,
    pub wake_time: f32,
    pub crouch_time: f32,
    pub trot_speed: f32,
    pub trot_time: f32,
    pub plan_above: f32,
    pub jump_within: f32,
    pub plan_patience: f32,
    pub look_time: f32,
    pub bark_every: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct HareTuning {
    #[serde(flatten)]
    pub movement: Movement,
    pub walk_speed: f32,
    pub sight: f32,
    pub eat_time: f32,
    pub hunted_eat_time: f32,
    pub waypoint_spacing: f32,
    pub choose_ahead: f32,
    pub hold_heading: f32,
    pub choosiness: f32,
    pub dither: f32,
    pub glance_every: f32,
    pub glance_time: f32,
    pub threat_range: f32,
    pub threat_power: f32,
    pub distance_floor: f32,
    pub charge_odds: f32,
    pub good_look: f32,
    pub hearing: f32,
    pub footfall_hearing: f32,
    pub footfall_time: f32,
    pub landing_hearing: f32,
    pub noise_paranoia: f32,
    pub ebb_time: f32,
    pub stun_time: f32,
    pub notice_time: f32,
    pub bolt_speed: f32,
    pub bolt_time: f32,
    pub dodge_range: f32,
    pub dodge_time: f32,
}

impl HareTuning {
    /// Its speed along the ground.
    pub fn pace(&self, hunted: bool) -> f32 {
        if hunted { self.movement.run_speed } else { self.walk_speed }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct AnimalsTuning {
    pub turn_below: f32,
    pub twitch_time: f32,
    pub calm_time: f32,
    pub notice_time: f32,
    pub pounce_depth: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SightTuning {
    pub eye_height: f32,
    pub near_half_height: f32,
    pub spread: f32,
    pub night_reach: f32,
    pub lantern_radius: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct BarrelTuning {
    pub roll_speed: f32,
    pub acceleration: f32,
    pub gravity: f32,
    pub width: f32,
    pub height: f32,
    pub dive_reach: f32,
    pub dive_roll_time: f32,
    pub hare_roll_time: f32,
    pub slow_shortest: f32,
    pub slow_longest: f32,
    pub slow_speed: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct MotionTuning {
    pub fall_gravity: f32,
    pub fall_speed: f32,
    pub corner_slip: f32,
    pub vault_height: f32,
    pub climb_reach: f32,
    pub climb_speed: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct LeapTuning {
    pub low_height: f32,
    pub short_after: f32,
    pub over_after: f32,
    pub overhang_after: f32,
    pub tuck_after: f32,
    pub hop_height: f32,
    pub hop_for: f32,
    pub bump_cost: f32,
    pub halt_cost: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TerrainTuning {
    pub bevel: f32,
    pub least_bevel: f32,
    pub steepest_walk: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ScoreTuning {
    pub rabbit: u32,
    pub unnoticed_multiplier: u32,
    pub dog_frightened: u32,
    pub dog_driven_off: u32,
    pub hare: u32,
    pub hare_pounce: u32,
    pub time_bonus: u32,
    pub time_bonus_drain: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct RunTuning {
    pub lives: u32,
    pub extra_life_every: u32,
    pub linger_time: f32,
    pub pounce_freeze: f32,
    pub bite_freeze: f32,
    pub night_walk_gain: f32,
    pub night_wakefulness_gain: f32,
}
