//! The party setup screen: encounter, line-up, order and equipment.

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::ui::theme::{self, BRASS, MARGIN, PARCHMENT};
use black_eye_common::ui::{
    self, CLICK_SOUND, CURSOR_SOUND, ListItem, REJECT_SOUND, ResultsTable, cycle_value,
};
use black_eye_content::list_variants;
use black_eye_core::Transform;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::body::InjuriesByCharacter;
use black_eye_rules::Difficulty;
use black_eye_rules::battle::{
    Action, EncounterId, FighterId, FighterKind, GearId, GearKind, MemberId, Party, PartyError,
    Side, Stat,
};
use black_eye_turn_based::Motion;
use egui::{Align2, Rect, Ui, vec2};
use glam::{Quat, Vec3};
use strum::VariantArray;

use super::text_formatter::{TextFormatter, get_element_icon};
use super::{Content, Sequencer, camera_poses};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames, strum::VariantArray,
)]
enum Row {
    #[strum(serialize = "SetOut")]
    Begin,
    Encounter,
    Difficulty,
    Member,
    #[strum(serialize = "Goes")]
    InLineUp,
    #[strum(serialize = "Place")]
    LineUpIndex,
    Weapon,
    Armour,
    Crystal,
}

const ROWS: [Row; 9] = list_variants();

pub(super) struct PartySetupScreen {
    content: Arc<Content>,
    pub party: Party,
    pub encounter: EncounterId,
    pub difficulty: Difficulty,
    pub sequencer: Sequencer,
    /// The party's injuries in a campaign encounter, which fixes the encounter and difficulty.
    /// `None` outside the campaign.
    pub campaign_injuries: Option<InjuriesByCharacter>,
    /// The member being edited.
    selected_member: MemberId,
    cursor: usize,
    /// Set if the last change was rejected.
    last_error: Option<PartyError>,
}

/// Positions the line-up in the front row, in order, and the reserves behind.
fn create_sequencer(
    content: &Content,
    party: &Party,
    encounter: EncounterId,
    injuries: Option<&InjuriesByCharacter>,
) -> Sequencer {
    /// Spacing of the front row, and the center of each row, in metres.
    const SPACING: f32 = 0.9;
    const FRONT_ROW_CENTER: Vec3 = Vec3::new(-0.2, 0.0, 0.6);
    const BACK_ROW_CENTER: Vec3 = Vec3::new(-0.37, 0.0, -2.6);
    /// Wider in proportion to the back row's distance, so that it is visible through the gaps.
    const BACK_SPACING: f32 = 1.7 * SPACING;

    let all_members = party.members().iter().map(|recruit| recruit.id);
    let reserves = Vec::from_iter(all_members.filter(|member| !party.line_up().contains(member)));
    let middle = (party.line_up().len() - 1) as f32 / 2.0;
    let first_gap = 0.5 - middle.fract() - (reserves.len() / 2) as f32;
    let fighters = (party.line_up().iter().enumerate()).map(|(index, &member)| {
        (member, FRONT_ROW_CENTER + Vec3::X * (index as f32 - middle) * SPACING)
    });
    let reserves = (reserves.into_iter().enumerate()).map(|(index, member)| {
        (member, BACK_ROW_CENTER + Vec3::X * (first_gap + index as f32) * BACK_SPACING)
    });
    let characters = fighters.chain(reserves).map(|(member, position)| {
        let home = Transform::new(position, Quat::from_rotation_y(-0.1 * position.x));
        let mut character =
            content.create_character(party, FighterKind::Member(member), home, Motion::Rest);
        if let Some(injuries) =
            injuries.and_then(|by_character| by_character.get(&content.database[member].key))
        {
            character.apply_injuries(injuries);
        }
        (to_fighter_id(member), character)
    });
    Sequencer::new(
        content.presentation_assets.clone(),
        Some(content.get_environment(encounter)),
        characters.collect(),
        camera_poses::PARTY_SETUP,
    )
}

fn to_fighter_id(member: MemberId) -> FighterId {
    FighterId { side: Side::Party, index: member.index() }
}

impl PartySetupScreen {
    pub(super) fn new(
        content: Arc<Content>,
        party: Party,
        encounter: EncounterId,
        difficulty: Difficulty,
        campaign_injuries: Option<InjuriesByCharacter>,
    ) -> Self {
        let sequencer = create_sequencer(&content, &party, encounter, campaign_injuries.as_ref());
        Self {
            selected_member: content.database.hero(),
            content,
            party,
            encounter,
            difficulty,
            sequencer,
            campaign_injuries,
            cursor: 0,
            last_error: None,
        }
    }

    /// Reopens the screen after a battle, at the next encounter if `advance_encounter` is `true`.
    pub(super) fn reopen(&mut self, advance_encounter: bool) {
        if self.campaign_injuries.is_none() {
            self.step_encounter(isize::from(advance_encounter));
        }
        self.cursor = 0;
        self.rebuild_scene();
    }

    fn rebuild_scene(&mut self) {
        let injuries = self.campaign_injuries.as_ref();
        self.sequencer = create_sequencer(&self.content, &self.party, self.encounter, injuries);
    }

    fn list_rows(&self) -> Vec<Row> {
        let is_fixed = |row: &Row| matches!(row, Row::Encounter | Row::Difficulty);
        ROWS.into_iter().filter(|row| self.campaign_injuries.is_none() || !is_fixed(row)).collect()
    }

    fn step_encounter(&mut self, step: isize) {
        let database = &self.content.database;
        self.encounter = cycle_value(
            &Vec::from_iter(database.encounters().map(|(id, _)| id)),
            self.encounter,
            step,
        );
        self.party.prepare_for(database, self.encounter);
    }

    pub(super) fn tick(&mut self, audio: &mut Audio) {
        self.sequencer.store_previous_state();
        self.sequencer.tick(audio);
    }

    /// Returns whether to start the battle.
    pub(super) fn handle_button(&mut self, button: Button, audio: &mut Audio) -> bool {
        let rows = self.list_rows();
        let sound = match (button, rows[self.cursor]) {
            (Button::Confirm, Row::Begin) => return true,
            (Button::Back | Button::Forward, _) => {
                self.cursor = ui::step_cursor(self.cursor, rows.len(), button == Button::Back);
                self.last_error = None;
                CURSOR_SOUND
            }
            (Button::Confirm | Button::Right | Button::Left, row) => {
                self.last_error =
                    self.adjust_row(row, if button == Button::Left { -1 } else { 1 }).err();
                self.rebuild_scene();
                if self.last_error.is_some() { REJECT_SOUND } else { CLICK_SOUND }
            }
            _ => return false,
        };
        audio.play(sound, PlaybackParams::DEFAULT);
        false
    }

    fn adjust_row(&mut self, row: Row, step: isize) -> Result<(), PartyError> {
        let (database, party, member) =
            (&self.content.database, &mut self.party, self.selected_member);
        match row {
            Row::Begin => {}
            Row::Encounter => self.step_encounter(step),
            Row::Difficulty => {
                self.difficulty = cycle_value(Difficulty::VARIANTS, self.difficulty, step)
            }
            Row::Member => {
                self.selected_member = cycle_value(
                    &Vec::from_iter(party.members().iter().map(|it| it.id)),
                    member,
                    step,
                )
            }
            Row::InLineUp => party.toggle_member(member)?,
            Row::LineUpIndex => {
                let index =
                    party.line_up().iter().position(|&listed| listed == member).unwrap_or(0);
                party.move_member(
                    member,
                    cycle_value(&Vec::from_iter(0..party.line_up().len()), index, step),
                )?;
            }
            Row::Weapon | Row::Armour => {
                let equipped =
                    if row == Row::Weapon { party[member].weapon } else { party[member].armour };
                let mut owned = party.list_usable_gear(database, member);
                owned.retain(|&gear| database[gear].is_weapon() == (row == Row::Weapon));
                party.equip(database, member, cycle_value(&owned, equipped, step))?;
            }
            Row::Crystal => {
                let mut owned = party.crystals().to_vec();
                owned.sort();
                party.select_crystal(cycle_value(&owned, party.crystals()[0], step))?;
            }
        }
        Ok(())
    }

    fn create_list_item(&self, row: Row, formatter: TextFormatter) -> ListItem {
        let (database, party, text) = (formatter.database, &self.party, formatter.text);
        let index = party.line_up().iter().position(|&member| member == self.selected_member);
        let value = match row {
            Row::Begin => return ListItem::submenu(text.get("camp-SetOut")),
            Row::Encounter => {
                format!("{} / {}", self.encounter.index() + 1, database.encounters().len())
            }
            Row::Difficulty => formatter.format_key("difficulty", self.difficulty),
            Row::Member => formatter.format_kind(FighterKind::Member(self.selected_member)),
            Row::InLineUp => text.get(if index.is_some() { "camp-yes" } else { "camp-no" }),
            Row::LineUpIndex => index.map_or("–".into(), |index| (index + 1).to_string()),
            Row::Weapon => {
                formatter.format_key("gear", &database[party[self.selected_member].weapon].key)
            }
            Row::Armour => {
                formatter.format_key("gear", &database[party[self.selected_member].armour].key)
            }
            Row::Crystal => formatter.format_action(Action::SwapCrystal(party.crystals()[0])),
        };
        ListItem {
            is_enabled: row != Row::LineUpIndex || index.is_some(),
            ..ListItem::selector(formatter.format_key("camp", row), &value)
        }
    }

    fn build_stat_table(&self, formatter: TextFormatter) -> ResultsTable {
        let (database, text, recruit) =
            (formatter.database, formatter.text, &self.party[self.selected_member]);
        let (stats, member) = (
            self.party.compute_stats(database, self.selected_member),
            &database[self.selected_member],
        );
        let gear = |id: GearId| match &database[id].kind {
            GearKind::Weapon(weapon) => {
                (text.get("stat-weapon"), format!("{} · {}%", weapon.power, weapon.accuracy))
            }
            GearKind::Armour(armour) => (text.get("stat-armour"), armour.armour.to_string()),
        };
        let mut rows =
            vec![(text.get("stat-bars"), format!("{} ♥  {} ◆", stats.health, stats.charge))];
        rows.extend(
            Stat::ALL.map(|stat| (formatter.format_key("stat", stat), stats[stat].to_string())),
        );
        rows.extend([recruit.weapon, recruit.armour].map(gear));
        let weaknesses: String =
            member.weak.iter().map(|&element| get_element_icon(element)).collect();
        rows.extend((!weaknesses.is_empty()).then(|| (text.get("affinity-Weak"), weaknesses)));
        let skills =
            self.party.list_learned_skills(database, self.selected_member).into_iter().map(
                |skill| {
                    let label = format!(
                        "{} {}",
                        TextFormatter::get_skill_effect_icon(database[skill].effect),
                        formatter.format_action(Action::Skill(skill, None))
                    );
                    (label, formatter.format_cost(database[skill].cost))
                },
            );
        ResultsTable {
            title: text.format_with_arg("level", "level", recruit.level),
            rows,
            totals: skills.collect(),
        }
    }

    /// Returns whether to start the battle.
    pub(super) fn draw(&mut self, ui: &Ui, formatter: TextFormatter, audio: &mut Audio) -> bool {
        let (painter, screen, encounter) =
            (ui.painter(), ui.max_rect(), &formatter.database[self.encounter]);
        let inset = screen.shrink(MARGIN);
        let heading = format!(
            "{}{}",
            if encounter.boss { "☠ " } else { "" },
            formatter.format_key("encounter", &encounter.key)
        );
        theme::draw_outlined_text(
            painter,
            inset.center_top() + vec2(0.0, 24.0),
            Align2::CENTER_CENTER,
            &heading,
            theme::bold_font(36.0),
            BRASS,
        );
        let note = formatter.format_key("encounter", format_args!("{}-note", encounter.key));
        theme::draw_outlined_text(
            painter,
            inset.center_top() + vec2(0.0, 62.0),
            Align2::CENTER_CENTER,
            &note,
            theme::bold_font(16.0),
            PARCHMENT,
        );

        let pointer_position =
            self.sequencer[to_fighter_id(self.selected_member)].head_position() + Vec3::Y * 0.15;
        if let Some(screen_position) =
            ui::world_to_screen(self.sequencer.camera(1.0), screen, pointer_position)
        {
            theme::draw_pointer(painter, screen_position);
        }
        let stat_table = self.build_stat_table(formatter);
        stat_table.draw(
            painter,
            Align2::RIGHT_BOTTOM
                .anchor_size(inset.right_bottom(), vec2(290.0, stat_table.height())),
        );
        let perk = formatter.format_perk(&formatter.database[self.selected_member]);
        let note = self
            .last_error
            .map_or(perk, |error| formatter.format_key("party-refusal", error.as_ref()));
        ui::draw_note(
            painter,
            Rect::from_min_max(
                inset.left_bottom() + vec2(392.0, -70.0),
                inset.right_bottom() - vec2(302.0, 0.0),
            ),
            &note,
        );

        let list_items = Vec::from_iter(
            self.list_rows().into_iter().map(|row| self.create_list_item(row, formatter)),
        );
        let Some(pointer_event) =
            ui::draw_list(ui, inset.left_bottom(), 380.0, &list_items, self.cursor).1
        else {
            return false;
        };
        self.cursor = pointer_event.index;
        pointer_event.press.is_some_and(|button| self.handle_button(button, audio))
    }
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<Row>("camp-{}", &[]);
    }
}
