//! What the game tells of itself to the browser and Android tests.

use super::frame::FrameInfo;
use super::game::Game;
use super::input::Button;
use crate::sim::rules::Run;

pub fn json(game: &mut Game) -> String {
    let FrameInfo { age, view, held, touch_layout, .. } = game.frame;
    let [left, right, jump, dive] = Button::ALL.map(|button| touch_layout.centre(button));
    let screen = game.screen_id().map(|id| format!("{id:?}")).unwrap_or_default();
    let (best, pause) = (game.app.store.save().best(), touch_layout.pause);
    let in_play = game.app.has_playthrough().then(|| run_members(&game.app.playthrough().run));
    let in_play = in_play.unwrap_or_default();
    let buttons = game.buttons().into_iter();
    let buttons: Vec<String> =
        buttons.map(|(label, face)| format!("{label:?}: {}", face.center())).collect();
    let buttons = buttons.join(", ");
    format!(
        r#"{{{in_play} "screen": "{screen}", "age": {age}, "view": {view}, "held": {held:?},
            "best": {best}, "pause": {pause}, "buttons": {{{buttons}}},
            "left": {left}, "right": {right}, "jump": {jump}, "dive": {dive}}}"#
    )
}

fn run_members(run: &Run) -> String {
    let (tick, score, fox) = (run.world.tick, run.score(), run.world.fox());
    let height = run.world.stage.tuning.fox.movement.jump_height;
    format!(
        r#""tick": {tick}, "score": {score}, "lives": {}, "fox": {}, "grounded": {},
            "jumpHeight": {height},"#,
        run.lives, fox.feet, fox.grounded
    )
}
