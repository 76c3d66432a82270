//! The one loop: read the controls, update, sound, draw, wait.

use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::texture::{Image, get_screen_data};
use macroquad::time::get_time;
use macroquad::window::{next_frame, set_fullscreen};

use super::game::Game;
use super::input::{Controls, Device, InputReader};
use super::screens::ScreenId;
use super::sound::Speaker;
use super::window;
use crate::draw::{Art, Canvas};
use crate::formats::save::VOLUMES;
use crate::platform::{self, FrameLimiter};

/// Is given the last frame, bottom row first, as the window closes.
pub type LastFrame = Box<dyn FnOnce(Image)>;

/// Opens the window and plays until it closes. On some platforms this never returns.
pub fn run(game: Game, on_last_frame: Option<LastFrame>) {
    window::open("Pounce", game.app.options().full_screen, play(game, on_last_frame));
}

async fn play(mut game: Game, on_last_frame: Option<LastFrame>) {
    prevent_quit();
    let (art, mut canvas) = (Art::load(), Canvas::open());
    let (mut reader, mut controls) = (InputReader::start(), Controls::default());
    if platform::has_touch_screen() {
        controls.device = Device::Touch;
    }
    let mut speaker = Speaker::new(game.tune());
    let mut limiter = FrameLimiter::default();
    let (mut full_screen, mut pointer_shown) = (game.app.options().full_screen, true);
    let mut last_frame = get_time();
    loop {
        game.app.view = canvas.begin();
        game.app.insets = platform::safe_insets().map(|inset| inset / canvas.scale());
        reader.poll(&mut controls, canvas.scale());
        let now = get_time();
        game.update(now - std::mem::replace(&mut last_frame, now), &mut controls);
        sound(&mut game, &mut speaker, controls.unfocused);
        game.draw(&art);
        canvas.present();
        if game.is_over() || is_quit_requested() {
            break;
        }
        if changed(&mut full_screen, game.app.options().full_screen) {
            set_fullscreen(full_screen);
        }
        if changed(&mut pointer_shown, game.page() != ScreenId::Play) {
            show_mouse(pointer_shown);
            #[cfg(target_os = "android")]
            platform::keep_awake(!pointer_shown);
        }
        #[cfg(target_family = "wasm")]
        platform::publish(|| super::status::json(&game));
        #[cfg(target_os = "android")]
        if controls.unfocused {
            platform::sleep_in_background();
        }
        next_frame().await;
        limiter.wait(game.pace(&controls).period());
    }
    game.close();
    if let Some(receive) = on_last_frame {
        receive(get_screen_data());
    }
}

fn sound(game: &mut Game, speaker: &mut Speaker, unfocused: bool) {
    // The ear hears even steps in the square of the level.
    let gain = |level: u8| (f32::from(level) / f32::from(*VOLUMES.end())).powi(2);
    let options = game.app.options();
    speaker.set_music(game.tune(), if unfocused { 0.0 } else { gain(options.music) });
    for cue in game.app.sounds.drain(..).filter(|_| !unfocused) {
        speaker.play(cue, gain(options.effects));
    }
}

fn changed(last: &mut bool, now: bool) -> bool {
    std::mem::replace(last, now) != now
}
