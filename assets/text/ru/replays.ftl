## The list

replay-keeping = { $count ->
    [one] Хранится { $count } последний бой и все, которым вы дали имя.
    [few] Хранятся { $count } последних боя и все, которым вы дали имя.
   *[many] Хранятся { $count } последних боёв и все, которым вы дали имя.
}
replay-none = Боёв ещё не было
replay-none-note = Затейте драку. Каждый бой записывается и появляется здесь, как только закончится.
replay-Brawl = Драка в трактире
replay-Battle = Бой на дороге
replay-Skirmish = Стычка в холмах
replay-Duel = Дуэль в подвале
replay-Won = Победа
replay-Lost = Поражение
replay-Fled = Отступление
replay-Unfinished = Без развязки
replay-Watch = Смотреть
replay-Name = Дать имя
replay-Delete = Удалить
replay-Back = Назад
replay-Spare = Оставить
replay-Destroy = Удалить
replay-naming = Как назовём?
replay-deleting = Удалить повтор?
replay-deleting-note = Запись «{ $name }» пропадёт навсегда.
replay-damaged = Файл повреждён
replay-damaged-note = Файл повреждён, или это вовсе не повтор. Игра его не тронет, пока вы сами не удалите.
replay-newer = Из новой версии игры
replay-newer-note = Этот повтор записан в более новой версии. Чтобы посмотреть его, обновите игру.
replay-unreadable = Не открывается
replay-unreadable-note = Файл пропал, или игре запрещено его читать.
replay-not-kept = Повторы не сохраняются. Возможно, диск заполнен или папка закрыта для записи.
replay-not-named = Имя не сохранилось. Сам повтор цел.
replay-not-deleted = Не удалось удалить файл.
replay-date = { $day } { $month } { $year }, { $time }
replay-month-01 = янв.
replay-month-02 = февр.
replay-month-03 = марта
replay-month-04 = апр.
replay-month-05 = мая
replay-month-06 = июня
replay-month-07 = июля
replay-month-08 = авг.
replay-month-09 = сент.
replay-month-10 = окт.
replay-month-11 = нояб.
replay-month-12 = дек.

## The viewer

replay-key-play = Пуск
replay-key-pause = Пауза
replay-key-rewind = На 5 с назад
replay-key-wind = На 5 с вперёд
replay-key-step-back = Кадр назад
replay-key-step = Кадр вперёд
replay-key-slower = Медленнее
replay-key-faster = Быстрее
replay-key-free = Свободная камера
replay-key-recorded = Камера записи
replay-key-hide = Скрыть
replay-key-leave = Выйти
replay-key-fly = Лететь
replay-key-look = Осмотреться
replay-mouse = Мышь: левая кнопка — обзор, правая — сдвиг, колесо — полёт
