title = Фингал
tagline = Кто-то же должен ударить первым.

## Menus

menu-setup = Драка
menu-Continue = Продолжить
menu-NewGame = Новая игра
menu-quick = Быстрый бой
menu-Brawl = Затеять драку
menu-Battle = Отряд
menu-Skirmish = Стычка
menu-Dungeon = Подземелье
menu-Duel = Дуэль
menu-Save = Сохранить
menu-Load = Загрузить
menu-Replays = Повторы
menu-Handbook = Справочник
menu-Settings = Настройки
menu-Resume = Вернуться в игру
menu-Restart = Начать заново
menu-GoOn = Дальше
menu-Leave = В главное меню
menu-Quit = Выйти
menu-Continue-note = Вернуться к последнему сохранению.
menu-NewGame-note = Таверна, долг и пять ночей, чтобы расплатиться.
menu-setup-note = Кулаки, табуреты и бутылки — от первого лица.
menu-Battle-note = Пошаговый бой: четверо товарищей на большой дороге.
menu-Skirmish-note = Два отряда, одно знамя и поле из шестиугольников.
menu-Dungeon-note = Дуэль за дуэлью, всё глубже в крысиные норы.
menu-Duel-note = Один поединок, с кем пожелаете.
menu-Load-note = Выбрать сохранённую игру.
menu-Replays-note = Пересмотреть прошлый бой с любой стороны.
menu-Handbook-note = Все правила, бойцы и оружие.
menu-Settings-note = Экран, звук, управление, язык и кровь.
menu-Quit-note = Осторожно, на выходе ступенька.
menu-retry = Ещё попытка
menu-give-up = Махнуть рукой
naming-alphabet = АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789!-
setup = Каким будет вечер
menu-back = Назад
paused = Пауза
paused-note = Зал подождёт: ночь длинная.

## Edits to a mod

reload-Continued = Правка применена.
reload-Restarted = Правка применена. Бой начат заново с тем же зерном случайности.
reload-Refused = В правке ошибка. Игра идёт с последней исправной версией.
reload-more = …и ещё { $count } в журнале.
