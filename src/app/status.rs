//! What a web page can be told of the game. The browser test reads it.

use super::game::Game;
use super::input::TouchLayout;

pub fn json(game: &Game) -> String {
    let (app, touch_layout) = (&game.app, game.app.touch_layout());
    let (world, fox) = (&app.playthrough.run.world, app.playthrough.run.world.fox());
    let [left, right, jump, dive] = TouchLayout::BUTTONS.map(|button| touch_layout.centre(button));
    format!(
        r#"{{"page": "{:?}", "age": {}, "view": {}, "held": {:?}, "best": {},
            "tick": {}, "score": {}, "fox": {}, "grounded": {}, "jumpHeight": {},
            "left": {left}, "right": {right}, "jump": {jump}, "dive": {dive}, "pause": {}}}"#,
        game.page(),
        app.age,
        app.view,
        app.held,
        app.store.save().best(),
        world.tick,
        app.playthrough.run.score(),
        fox.feet,
        fox.grounded,
        world.stage.tuning.fox.movement.jump_height,
        touch_layout.pause,
    )
}
