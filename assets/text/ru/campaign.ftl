# The nights
night-first = Наследство
night-second = Небольшой пожар
night-third = Салфеточки
night-fourth = Мелким шрифтом
night-fifth = Мы закрываемся
night-number = Ночь { $night } из { $nights }

# The jobs
job-old_friends = Старые друзья
job-old_friends-note = Борри и Груша вспоминают молодость. Уймите их, пока не дошли до истории со столом.
job-lunch_money = Деньги на обед
job-lunch_money-note = Кто-то в канаве обирает наших гостей раньше нас.
job-the_abbey = Дорога к обители
job-the_abbey-note = Монахи возили бы нам эль, да на холме засели двое разбойников. А монахи дали обет туда не соваться.
job-noises_below = Шум в погребе
job-noises_below-note = Тобб говорит, это трубы гудят. Труб у нас нет.
job-stag_night = Мальчишник
job-stag_night-note = Кузен Шмыга женится. Гости заранее заплатили, чтобы их отсюда вышвырнули.
job-the_toll = Плата за проход
job-the_toll-note = Огр берёт плату за мост. Считать он не умеет, поэтому берёт всё.
job-the_brambles = Ежевичник
job-the_brambles-note = Вдова Колючкина делает вино, а браконьеры объедают сырьё.
job-the_storeroom = Переучёт
job-the_storeroom-note = Недостача: девять сыров и шляпка. Спуститесь поглубже.
job-pay_day = Получка
job-pay_day-note = В каменоломне выдали получку. Сберегите порядок. Или хотя бы окна.
job-the_press_gang = Вербовщики
job-the_press_gang-note = Пираты вербуют народ на большаке. Корабля у них нет, но они не унывают.
job-the_still = Самогонщики
job-the_still-note = Два колдуна захватили винокурню. Холм время от времени светится.
job-the_drains = Стоки
job-the_drains-note = Погреб, оказывается, выходит в сточные трубы. Это многое говорит о нашем пиве.
job-the_cup = Кубок перекрёстка
job-the_cup-note = Ежегодное состязание в ловкости: кто последним останется на ногах, тот и забирает взносы.
job-the_old_landlord = Конкуренты
job-the_old_landlord-note = Покойный кабатчик открылся прямо на кладбище. Работает круглосуточно, и клиент от него не уходит.
job-the_bog = Яблоневый сад
job-the_bog-note = На болоте растут яблони, и им поклоняется секта. Говорят, сидр оттуда шевелится.
job-the_palace = Ещё ниже
job-the_palace-note = У крыс есть правительство. Оно выставило нам счёт.
job-last_orders = Последний заказ
job-last_orders-note = Прошёл слух, что мы закрываемся. Все пьяницы округи пришли попрощаться.
job-the_bailiffs = Крупные люди
job-the_bailiffs-note = Друзья господина Костяшкина уже в пути. И подорожные при них.
job-the_milestone = Верстовой столб
job-the_milestone-note = Чужая ватага развернула указатель от нашего трактира. Возчики заплатят, если повернуть обратно.
job-the_king = Аудиенция
job-the_king-note = Где-то внизу Крысиный король сидит на дядиных сбережениях.
job-warrior_bout = Размяться на кулачках
job-archer_bout = Размяться на кулачках
job-priest_bout = Размяться на кулачках
job-wizard_bout = Размяться на кулачках
job-foreclosure = Взыскание
job-bout-note = Без платы и без обид. Синяки настоящие, убытки тоже.
place-Brawl = Зал
place-Battle = Дорога
place-Skirmish = Холмы
place-Duel = Погреб
station-Battle = Доска объявлений
station-Skirmish = Стол с картой
station-Duel = Дверь в погреб
how-Brawl = Драка, своими руками. Всё разбитое вычтут из выручки.
how-Battle = Пошаговый бой отрядом. Что найдёте в карманах — тоже ваше.
how-Skirmish = Пошаговая стычка за флаг. Сражаются ваши спутники.
how-Duel = Дуэли, без спутников. Найденное оружие повесят в зале.
prize-crystal = Кристалл: { $name }
prize-weapon = Оружие, в погреб и на стену: { $name }
prize-supplier = Поставщик: { $name }
supplier-abbey_ale = обитель и её эль
supplier-bramble_wine = вдова Колючкина и её вино
supplier-fire_brandy = винокурня и её огневица
supplier-bog_cider = болото и его сидр
drink-note = Пригодится в любом бою. В запасе: { $count }.

# In the taproom
hub-purse = В кошельке
hub-due = Отдать сегодня
hub-short = Не хватает { $count }: возьмитесь за работу
hub-enough = На взнос хватает. Можно закрываться
hub-spent = Работы больше нет. Пора закрываться
hub-slate = Работа и долг
hub-talk = Поговорить: { $name }
hub-next = Дальше
hub-skip = Пропустить
hub-choose = Выбрать
hub-back = Назад
wish-leave = Не сейчас
wish-close = Закрыться на ночь
wish-close-note = Подсчитать выручку и расплатиться с Костяшкиным. Несделанная работа до утра не доживёт.
wish-pay = Расплатиться и лечь спать
wish-pay-last = Расплатиться, и будь что будет
wish-ale = Кружку домашнего
wish-ale-note = За счёт заведения, то есть за ваш. Хмель глушит боль и утяжеляет кулак, но сбивает прицел.
wish-court = Пойдёшь со мной?
wish-court-Coins = Списать должок
wish-court-Drink = Угостить бутылочкой
wish-court-note = Спутники дерутся за вас на дороге, в холмах и когда в дверь ломится шайка.
wish-Mop = Вымыть пол
wish-Mop-note = Из-за пятен выручка сегодня меньше на { $count }. И так каждую ночь, пока их не отмоют.
wish-Healer = Подлечить всех
wish-Healer-note = Из-за побитых лиц выручка сегодня меньше на { $count }. От сна синяки только желтеют.
refused-NotOnOffer = Сейчас нельзя.
refused-Done = Сделано.
refused-Coins = Нужно, чтобы в кошельке было { $count }.
refused-Companions = { $count ->
    [one] Нужен { $count } спутник.
    [few] Нужно { $count } спутника. Поговорите с завсегдатаями.
    *[many] Нужно { $count } спутников. Поговорите с завсегдатаями.
    }
refused-JobsWon = { $count ->
    [one] Сначала выполните { $count } работу.
    [few] Сначала выполните { $count } работы.
    *[many] Сначала выполните { $count } работ.
    }
refused-Drink = Нужна бутылка от поставщика с холмов.
news-earned = Заработано: { $coins }
news-paid = Уплачено Костяшкину: { $coins }
news-joined = { $name } теперь с вами
news-bought = Куплено: { $name }
news-Mop = Пол чистый. Пока что
news-Healer = Все выглядят почти прилично

# The accounts
accounts = К закрытию
accounts-takings = Выручка у стойки
accounts-breakages = Убытки
accounts-stains = Ушли из-за пятен
accounts-bruises = Ушли из-за синяков
accounts-arrears = Недоимка с процентами
accounts-left = Останется
accounts-short = Не хватит
accounts-interest = Проценты к завтрашнему дню
household = Хозяйство
household-company = Спутники
household-trophies = Оружия на стене
record = Пять ночей
record-jobs = Выполнено работ
record-lost = Проиграно боёв
record-suppliers = Поставщиков
record-breakages = Убытки
record-paid = Уплачено Костяшкину
record-owed = Осталось долга
record-purse = Осталось в кошельке
record-marks = Отметины на память
ending-free_house = Трактир ваш!
ending-free_house-note = Долг уплачен, а взыскатель сам теперь в должниках.
ending-paid_in_teeth = Уплачено монетой и зубами
ending-paid_in_teeth-note = «Фингал» ваш. Фингал тоже.
ending-on_the_slate = В долгах, зато открыты
ending-on_the_slate-note = Вы не расплатились, но взыскивать уже некому.
ending-evicted = Чай подан
ending-evicted-note = Долг не уплачен. Салфеточки уже привезли.
