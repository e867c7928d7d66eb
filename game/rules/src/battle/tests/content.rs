//! Checks that the shipped content is complete and has its models and translations.

use super::*;

#[test]
fn content_counts_meet_minimums() {
    let database = &*SHIPPED_CONTENT;
    assert!(database.skills().len() >= 40 && database.items().len() >= 12);
    assert_eq!([database.members().len(), database.crystals().len()], [5, 6]);
    assert_eq!([database.enemies().len(), database.encounters().len()], [18, 12]);
    assert_eq!(database.enemies().filter(|(_, it)| it.boss && !it.phases.is_empty()).count(), 3);

    let has_skill = |expected: &dyn Fn(SkillEffect) -> bool| {
        database.skills().any(|(_, skill)| expected(skill.effect))
    };
    for effect in Effect::ALL {
        assert!(has_skill(&|deed| deed == SkillEffect::Effect(effect)), "{effect:?}");
    }
    for expected in Element::ALL {
        assert!(has_skill(
            &|deed| matches!(deed, SkillEffect::Damage { element, .. } if element == expected)
        ));
    }
}

#[test]
fn every_enemy_appears_and_every_boss_has_an_escort() {
    let formations =
        || SHIPPED_CONTENT.encounters().flat_map(|(_, encounter)| &encounter.formations);
    for (id, enemy) in SHIPPED_CONTENT.enemies() {
        assert!(formations().any(|formation| formation.contains(&id)), "{}", enemy.key);
    }
    for (_, encounter) in SHIPPED_CONTENT.encounters() {
        assert!((2..=4).contains(&encounter.formations.len()), "{}", encounter.key);
        for formation in &encounter.formations {
            assert_eq!(formation.iter().any(|&enemy| SHIPPED_CONTENT[enemy].boss), encounter.boss);
            assert!(formation.iter().any(|&enemy| !SHIPPED_CONTENT[enemy].boss));
        }
    }
}

#[test]
fn every_model_exists() {
    let members = SHIPPED_CONTENT.members().map(|(_, member)| member.model.clone());
    let enemies = SHIPPED_CONTENT.enemies().map(|(_, enemy)| enemy.model.clone());
    let stages = SHIPPED_CONTENT
        .encounters()
        .map(|(_, encounter)| format!("places/{}", encounter.environment));
    let gear = (SHIPPED_CONTENT.gear().filter_map(|(_, gear)| gear.weapon()?.gear.as_ref()))
        .chain(SHIPPED_CONTENT.enemies().filter_map(|(_, enemy)| enemy.gear.as_ref()))
        .map(|name| format!("gear/{name}"));
    for model in members.chain(enemies).chain(stages).chain(gear) {
        assert!(get_asset_path(&format!("models/{model}.glb")).is_file(), "{model}");
    }
    for (_, beast) in SHIPPED_CONTENT.enemies().filter(|(_, it)| !it.model.starts_with("people/")) {
        assert_eq!((beast.dye, &beast.gear), (0, &None), "{}", beast.key);
    }
}

#[test]
fn both_languages_define_exactly_the_content_messages() {
    let with_note = |id: String| [id.clone(), format!("{id}-note")];
    let mut ids = Vec::new();
    ids.extend(SHIPPED_CONTENT.skills().flat_map(|(_, it)| with_note(format!("skill-{}", it.key))));
    ids.extend(SHIPPED_CONTENT.items().flat_map(|(_, it)| with_note(format!("item-{}", it.key))));
    ids.extend(SHIPPED_CONTENT.gear().map(|(_, it)| format!("gear-{}", it.key)));
    ids.extend(SHIPPED_CONTENT.crystals().map(|(_, it)| format!("crystal-{}", it.key)));
    ids.extend(SHIPPED_CONTENT.enemies().map(|(_, it)| format!("enemy-{}", it.key)));
    ids.extend(
        SHIPPED_CONTENT.encounters().flat_map(|(_, it)| with_note(format!("encounter-{}", it.key))),
    );
    ids.extend(SHIPPED_CONTENT.members().map(|(_, it)| format!("perk-{}", it.key)));
    ids.extend(Element::ALL.map(|element| format!("element-{element}")));
    ids.extend(Effect::ALL.map(|effect| format!("effect-{effect}")));

    for language in ["en", "ru"] {
        let text = read_asset(&format!("text/{language}/battle-content.ftl"));
        let messages: Vec<_> = text.lines().filter_map(|line| line.split_once(" = ")).collect();
        assert_eq!(messages.iter().map(|&(id, _)| id).collect::<Vec<_>>(), ids);
        for (id, name) in messages {
            assert!(id.ends_with("-note") || name.chars().count() < 18, "{name}");
        }
    }
}
