prop-mace = булаву
name-gaffer = Покойный дед
stranger-gaffer = Скелет
crowd-graveyard = Ночная смена
