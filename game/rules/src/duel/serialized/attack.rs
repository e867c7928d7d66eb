//! Serialized form of an attack. It uses a key where [`AttackId`] uses an index into the owner's
//! list.

use serde::{Deserialize, Serialize};

use crate::duel::{Attack, AttackId, ContentDatabase, EnemyId, SuperId, WeaponId};
use crate::store::{self, StoreError};

#[derive(Serialize, Deserialize)]
pub(in crate::duel) enum SerializedAttack {
    Weapon(WeaponId, String),
    OffHand(WeaponId, String),
    Secondary(String),
    Enemy(EnemyId, String),
    Super(SuperId),
}

impl From<AttackId> for SerializedAttack {
    fn from(attack: AttackId) -> Self {
        let key = store::get_database::<ContentDatabase>().get_attack_key(attack).to_owned();
        match attack {
            AttackId::Weapon(weapon, _) => Self::Weapon(weapon, key),
            AttackId::OffHand(weapon) => Self::OffHand(weapon, key),
            AttackId::Secondary(_) => Self::Secondary(key),
            AttackId::Enemy(enemy, _) => Self::Enemy(enemy, key),
            AttackId::Super(strike) => Self::Super(strike),
        }
    }
}

impl TryFrom<SerializedAttack> for AttackId {
    type Error = StoreError;

    fn try_from(serialized: SerializedAttack) -> Result<Self, StoreError> {
        let database: ContentDatabase = store::get_database();
        let find_index = |attacks: &[Attack], key: String| {
            let index = attacks.iter().position(|attack| attack.key == key);
            index.ok_or_else(|| store::report_missing_key("attack", &key))
        };
        Ok(match serialized {
            SerializedAttack::Weapon(id, key) => {
                Self::Weapon(id, find_index(&database[id].attacks, key)?)
            }
            SerializedAttack::OffHand(id, key) => {
                find_index(database[id].off_hand.as_slice(), key)?;
                Self::OffHand(id)
            }
            SerializedAttack::Secondary(key) => {
                Self::Secondary(find_index(&database.rules().secondary, key)?)
            }
            SerializedAttack::Enemy(id, key) => {
                Self::Enemy(id, find_index(&database[id].attacks, key)?)
            }
            SerializedAttack::Super(id) => Self::Super(id),
        })
    }
}
