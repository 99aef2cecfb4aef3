//! The terminal view on a test backend.

use banrye_engine::{Host, Task};
use banrye_problem::ProblemSpec;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;

use super::player::Player;
use super::view;
use crate::locales::{Lang, Texts};
use crate::show::Show;

fn show(problem: &str, text: &str, mistake: Option<usize>, texts: &Texts) -> Show {
    let task =
        Task::new(ProblemSpec::named(problem, &|_| {}).unwrap(), None, &Host::default()).unwrap();
    let input = task.problem.space.parse(text).unwrap().input;
    let model = mistake.map(|mistake| Show::default_model(&task.problem, &input, mistake));
    Show::new(&task, &input, model, texts).unwrap()
}

fn screen(player: &Player, texts: &Texts, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view::draw(frame, player, texts, true)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn opens_where_the_runs_part() {
    for lang in [Lang::En, Lang::Ko] {
        let texts = Texts::new(lang);
        let show = show("shark", "3  9 1 1  1 0 0  0 0 0", Some(1), &texts);
        insta::assert_snapshot!(lang.code(), screen(&Player::new(&show), &texts, 80, 24));
    }
}

#[test]
fn keys_move_through_the_replay() {
    let texts = Texts::new(Lang::En);
    let show = show("shark", "3  0 0 1  0 0 0  0 9 0", None, &texts);
    let mut player = Player::new(&show);
    for (key, moment) in [
        (KeyCode::Left, 0),
        (KeyCode::Right, 1),
        (KeyCode::Down, 5),
        (KeyCode::End, 10),
        (KeyCode::Right, 10),
        (KeyCode::Up, 5),
        (KeyCode::Char('3'), 5),
        (KeyCode::Enter, 2),
        (KeyCode::Char(' '), 2),
    ] {
        player.press(key.into());
        assert_eq!(player.moment, moment, "{key}");
    }
    while player.is_playing {
        player.tick();
    }
    assert!(screen(&player, &texts, 80, 24).contains("The answer is 3."));
    player.press(KeyCode::Char('ㅂ').into());
    assert!(player.has_quit);
}

#[test]
fn any_size_is_drawn_and_a_small_one_keeps_the_action_in_view() {
    let texts = Texts::new(Lang::Ko);
    let board = show("shark", &format!("30 {}1 9", "0 ".repeat(898)), None, &texts);
    assert!(screen(&Player::new(&board), &texts, 40, 16).contains('@'));
    let tree = show("sheep", "[0,1,0] [[0,1],[1,2]]", Some(0), &texts);
    let widths = (1..12).chain((12..90).step_by(7));
    for (width, height) in widths.flat_map(|width| (0..26).map(move |height| (width, height))) {
        for show in [&board, &tree] {
            screen(&Player::new(show), &texts, width, height);
        }
    }
}
