# What search knows of each language.
#   stemmer: Snowball's name for it.
#   filler: the words of a question that say nothing of its subject.
#   weak: words that say little in a question, as in "how long does it take".
#   asides: names of pages and folders that hold no rules. The English ones hold in every language.
en:
  stemmer: english
  asides: >-
    errata erratum analysis analyses changelog credits acknowledgements acknowledgments licence
    license legal bibliography designnotes releasenotes
  weak: >-
    after allowed back before best big come down during far fast find give gives keep know let like
    long look made make makes making off often out over possible put right same see take takes taking
    think try under until up use used uses using without
  filler: >-
    a about again all also am an and another any anyone anything are aren't as at be because been
    being both but by can can't cannot could did didn't do does doesn't doing don't each else even
    ever every explain for from get gets getting go goes going got had happen happens has have having
    he her here him his how i i'm i've if in instead into is isn't it it's its just many may me mean
    means might more most much must my myself need needs no not of on once one only or our please
    really rule rules shall she should so some somebody someone something still tell than that the
    their them then there these they this those to too us very want was way we were what what's when
    whenever where whether which while who whom whose why will with won't work works would you your
fr:
  stemmer: french
  asides: crédits remerciements mentionslégales analyse
  filler: >-
    à ai alors au aussi aux avec avoir ça ce cela ces cet cette combien comment dans de des dire dois
    doit donc du elle elles en est et être faire fais fait faut fonctionne il ils je la le les leur
    lorsque lui ma mais me mes moi mon ne nos notre nous on ont ou par pas passe peut peux plus pour
    pourquoi puis quand que quel quelle quelles quels qui quoi règle règles sa se ses si son sont
    suis sur t ta te tes ton tout tu un une veut vos votre vous y
de:
  stemmer: german
  asides: impressum lizenz danksagung analyse änderungen
  filler: >-
    aber als am an auch auf aus bedeutet bei beim bekomme bin bis darf das dass dem den der des die
    du ein eine einem einen einer eines er es funktioniert für gibt habe haben hat ich ihr im in ist
    kann können man mein meine meinem meinen meiner mich mir mit muss nach nicht noch oder passiert
    regel regeln sein sich sie sind so soll um und uns viel viele vom von wann warum was welche
    welchem welchen welcher welches wem wen wenn wer werde werden wie wir wird wo zu zum zur
es:
  stemmer: spanish
  asides: erratas créditos licencia agradecimientos análisis
  filler: >-
    a al como con cual cuales cuando cuanta cuantas cuanto cuantos de debo del donde el ella en es
    esta estoy funciona hace hacer hago hay la las le lo los más me mi mis no nos o para pasa pero
    por puede puedo que quien regla reglas se si significa son soy su sus te tengo tiene tu un una
    unas unos y yo
it:
  stemmer: italian
  asides: crediti licenza ringraziamenti analisi
  filler: >-
    a agli ai al alla alle che chi ci come con cosa da dal dalla degli dei del della delle deve devo
    di dove e fa faccio fare funziona gli ha ho i il in io la le lo ma mi mia mie miei mio nel nella
    non o per perché più posso può qual quale quali quando quante quanti quanto regola regole se si
    significa sono su succede sul sulla un una uno
pt:
  stemmer: portuguese
  asides: créditos licença agradecimentos análise
  filler: >-
    a acontece ao aos as com como da das de devo do dos e ela ele em esta estou eu faço faz fazer
    funciona há mais mas me meu meus minha minhas na não nas no nos o onde os ou para pode por posso
    quais qual quando quantas quanto quantos que quem regra regras são se seu significa sua tem tenho
    um uma
ru:
  stemmer: russian
  asides: эррата лицензия благодарности анализ
  filler: >-
    а без будет бы быть в вы где да делать для до должен если есть же за зачем значит и из или к как
    какая какие каким какой когда кто ли меня мне мог могу мое моё может можно мои мой моя мы на
    надо не нет но нужно о об он она они от по почему правила правило при происходит работает с
    сколько со такое то ты у чем что чтобы это я
pl:
  asides: licencja podziękowania analiza
  filler: >-
    a ale być co czy dla dlaczego do działa dzieje gdy gdzie i ile jak jaka jaki jakie jest jestem
    jeśli kiedy kto która które który lub ma mam mi mnie mogę moja moje może można mój muszę na nie o
    od po przez się są to w z za zasada zasady ze znaczy że
nl:
  stemmer: dutch
  filler: >-
    aan als bij dan dat de die dit doe een en er gebeurt heb heeft het hoe hoeveel ik in is je kan
    krijg mag me met mijn moet naar niet of om op te van voor waar waarom wanneer wat we welke werkt
    wie zijn
sv:
  stemmer: swedish
  filler: >-
    att av de den det du en ett fungerar får för gör har hur händer i inte jag kan man med mig min
    mina mitt många mycket när och om på ska som till vad var varför vem vi vilka vilken är
da:
  stemmer: danish
  filler: >-
    af at de den der det du en er et for får gør har hvad hvem hvilken hvis hvor hvordan hvorfor
    hvornår i ikke jeg kan man mange med meget min mit må når og om på skal sker som til vi
"no": &norwegian
  stemmer: norwegian
  filler: >-
    av at de den det du en er et for får gjør har hva hvem hvilken hvis hvor hvordan hvorfor i ikke
    jeg kan man mange med min mitt mye må når og om på skal skjer som til vi å
nb: *norwegian
nn: *norwegian
fi:
  stemmer: finnish
  filler: >-
    ei että ja jos kuinka kuka kun mikä miksi milloin minun minä missä miten mitä monta olen on ovat
    paljon se tai tapahtuu toimii voi voiko voin voinko
he:
  filler: אני איך איפה אם אפשר את זה יכול יש כמה כש לא לי למה מה מי מתי עובד על עם צריך קורה של שלי
ja:
  filler: い う か が け し す た だ て で と ど な に の は ば へ ま も や ら り る れ を ん 何
zh:
  filler: 了 么 什 以 何 可 吗 呢 在 如 怎 我 是 有 的 能
ar: {stemmer: arabic, filler: أنا أين إذا إلى على عن في كم كيف لماذا ما ماذا متى من هل يمكن يمكنني}
ca: {stemmer: catalan}
el: {stemmer: greek}
eo: {stemmer: esperanto}
et: {stemmer: estonian}
eu: {stemmer: basque}
ga: {stemmer: irish}
hi: {stemmer: hindi}
hu: {stemmer: hungarian}
hy: {stemmer: armenian}
id: {stemmer: indonesian}
lt: {stemmer: lithuanian}
ne: {stemmer: nepali}
ro: {stemmer: romanian}
sr: {stemmer: serbian}
ta: {stemmer: tamil}
tr: {stemmer: turkish}
yi: {stemmer: yiddish}
