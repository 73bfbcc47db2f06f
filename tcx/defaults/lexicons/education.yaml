# Education
concepts:
  education:
    generic: true
    en: education system, education policy, education ministry, education minister, education department, education reform, Department of Education
    zh: 教育改革, 教育政策
    ko: 교육부, 교육 정책, 공교육
    ja: 文部科学省, 文科省, 教育委員会
    es: sistema educativo, ministerio de educación
    pt: ministério da educação, sistema educacional
    fr: éducation nationale, système éducatif
    de: Bildungspolitik, Bildungssystem
    ru: система образования, Минпросвещения
    ar: وزارة التعليم, وزارة التربية
  schools:
    en: public school, primary school, secondary school, school district, K-12, school curriculum, school funding
    zh: 中小学, 义务教育, 基础教育
    ko: 초중고, 교육 과정
    ja: 小中学校, 義務教育, 学習指導要領
    es: escuela pública, escuela secundaria, ciclo lectivo
    pt: escola pública, ensino médio
    fr: école primaire, rentrée scolaire
    de: Grundschule, Schulsystem
    ru: школьное образование
    ar: المدارس
  higher education:
    en: higher education, university funding, university ranking, college admission, university admission
    zh: 高等教育, 高校招生
    ko: 고등 교육, 대학 입시, 대입
    ja: 高等教育, 大学入試
    es: educación superior, universidad pública, financiamiento universitario
    pt: ensino superior
    fr: enseignement supérieur
    de: Hochschulpolitik
    ru: высшее образование
    ar: التعليم العالي
  teachers:
    en: teacher shortage, teachers' union, teacher training, teacher pay, teachers strike
    zh: 师资, 教师队伍
    ko: 교권, 교원
    ja: 教員不足, 教職員
    es: paro docente, gremio docente, salario docente
    pt: formação de professores
    fr: enseignant
    de: Lehrermangel, Lehrkräfte
    ru: нехватка учителей
    ar: المعلمين
  exams:
    en: entrance exam, exam results, standardized test, GCSE, NEET exam
    zh: 高考, 中考成绩, 考研
    ko: 수능
    ja: 共通テスト, 学力テスト
    es: pruebas PISA, examen de ingreso
    pt: Enem, vestibular
    fr: baccalauréat
    de: Abitur
    ru: ЕГЭ
    ar: الثانوية العامة
  education technology:
    en: edtech, online learning platform, e-learning, AI tutor, MOOC, Coursera, Khan Academy
    zh: 在线教育, 智慧教育
    ko: 에듀테크, 디지털 교과서
    ja: エドテック, GIGAスクール
    es: educación en línea, tecnología educativa
    pt: ensino a distância
    fr: formation en ligne
    de: digitale Bildung
    ru: онлайн-образование
    ar: التعليم الإلكتروني
  student finance:
    en: student loan, student debt, tuition fee
    zh: 助学贷款, 学费
    ko: 등록금, 학자금
    ja: 奨学金, 授業料
    es: préstamo estudiantil
    pt: financiamento estudantil
    fr: frais de scolarité
    de: Studiengebühr, BAföG
    ru: образовательный кредит
    ar: الرسوم الدراسية
  international students:
    theme: true
    en: international student, foreign student, student visa
    zh: 留学生
    ko: 유학생
    ja: 留学生
    es: estudiante extranjero
    pt: estudante estrangeiro
    fr: étudiant étranger
    de: ausländische Studierende
    ru: иностранный студент
    ar: الطلاب الدوليين
  vocational training:
    en: vocational training, vocational education, apprenticeship
    zh: 职业教育, 技职
    ko: 직업 교육, 특성화고
    ja: 職業訓練
    es: formación profesional
    pt: ensino técnico
    fr: formation professionnelle
    de: Berufsausbildung
    ru: профессиональное образование
    ar: التعليم المهني
  early education:
    en: early childhood education, preschool
    zh: 学前教育
    ko: 유아 교육
    ja: 幼児教育
    es: educación inicial
    pt: educação infantil
    fr: école maternelle
    de: frühkindliche Bildung
    ru: дошкольное образование
    ar: رياض الأطفال
  private tutoring:
    en: private tutoring, cram school
    zh: 教培, 补习班
    ko: 사교육
    ja: 学習塾
    es: clases particulares
    pt: aula particular
    fr: soutien scolaire
    de: Nachhilfe
    ru: репетитор
    ar: الدروس الخصوصية
  teaching words:
    weight: 2
    generic: true
    en: education, teacher, classroom, pupil, curriculum, Duolingo
    zh: 教育, 教师, 教育部
    ko: 교사, 교육감, 교육청
    ja: 教員, 授業
    es: educación, docente, escolar
    pt: educação
    fr: scolaire
    de: Bildung, Schüler
    ru: школьник, учитель
    ar: التعليم
  ambiguous words:
    weight: 1
    generic: true
    en: school, student, university, exam, college
    zh: 学校, 学生
    ko: 학교, 학생, 교육
    ja: 学校, 生徒, 教育
    es: escuela, alumno, estudiante
    pt: escola, aluno
    fr: école, élève
    de: Schule
    ru: школа, студент
    ar: طلاب
examples:
  - Schools change the curriculum and exams
  - Universities raise tuition fees and change admissions
  - Teachers strike over pay and shortages
  - Education ministry announces a reform
  - Students' test scores fall
  - Online learning and AI tutors enter classrooms
  - Student loans and scholarships are expanded
  - International student enrolment drops
