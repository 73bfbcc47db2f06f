# Quantum Technology
concepts:
  quantum computing:
    en: quantum computing, quantum computer, quantum computation, quantum processor, quantum chip, QPU
    zh: 量子计算, 量子电脑, 量子运算, 量子芯片, 量子晶片, 量子处理器
    ko: 양자 컴퓨팅, 양자 컴퓨터, 양자컴, 양자 칩
    ja: 量子コンピュータ, 量子コンピューティング, 量子計算
    es: computación cuántica, ordenador cuántico, computadora cuántica
    pt: computação quântica, computador quântico
    fr: informatique quantique, ordinateur quantique, calcul quantique
    de: Quantencomputer, Quantencomputing, Quantenrechner, Quantenprozessor
    ru: квантовый компьютер, квантовые вычисления, квантовый процессор
    ar: الحوسبة الكمومية, الحوسبة الكمية, حاسوب كمومي, الحواسيب الكمومية
    vi: máy tính lượng tử, điện toán lượng tử
  post-quantum cryptography:
    theme: true
    en: post-quantum cryptography, post-quantum, PQC, quantum-safe, quantum-resistant, quantum-secure, ML-KEM, ML-DSA, Q-Day
    zh: 后量子, 抗量子
    ko: 양자 내성, 양자 보안
    ja: 耐量子, ポスト量子
    es: poscuántica, postcuántica
    pt: pós-quântica
    fr: post-quantique
    de: Post-Quanten, quantensicher
    ru: постквантовый
  quantum key distribution:
    theme: true
    en: quantum key distribution, QKD, quantum cryptography, quantum encryption
    zh: 量子密钥, 量子加密, 量子密码
    ko: 양자 키 분배, 양자 암호
    ja: 量子鍵配送, 量子暗号
    es: criptografía cuántica
    pt: criptografia quântica
    fr: cryptographie quantique
    ru: квантовая криптография
  quantum sensing:
    en: quantum sensing, quantum sensor, quantum metrology, quantum navigation, quantum magnetometer
    zh: 量子传感, 量子精密测量, 量子感测
    ko: 양자 센서, 양자 센싱
    ja: 量子センサ, 量子センシング
    de: Quantensensor
    ru: квантовый сенсор
    es: sensor cuántico
    pt: sensor quântico
    fr: capteur quantique
    ar: الاستشعار الكمي
  quantum networks:
    en: quantum network, quantum networking, quantum communication, quantum internet, quantum repeater, quantum memory, quantum teleportation
    zh: 量子网络, 量子通信, 量子通讯, 量子中继
    ko: 양자 네트워크, 양자 통신
    ja: 量子ネットワーク, 量子通信
    es: comunicación cuántica
    pt: comunicação quântica
    fr: communication quantique
    de: Quantenkommunikation, Quantennetz
    ru: квантовая связь, квантовые коммуникации
  quantum error correction:
    en: quantum error correction, logical qubit, surface code, QEC, qldpc, fault-tolerant quantum, magic state, stabilizer code
    zh: 量子纠错, 逻辑量子比特
    ko: 양자 오류 정정
    ja: 量子誤り訂正
  quantum technology:
    generic: true
    en: quantum technology, quantum, qubit, qudit, qutrit, quantum information, quantum circuit, quantum state, quantum system, quantum mechanics, quantum physics, quantum dynamics, quantum gate, quantum theory, quantum channel, quantum hardware, quantum optics, quantum walk, quantum control, quantum measurement, entanglement entropy, quantum startup, quantum research
    zh: 量子技术, 量子
    ko: 양자 기술, 양자 역학, 양자 과학, 양자 정보, 양자 산업, 양자 클러스터, 큐비트, 퀀텀 코리아
    ja: 量子技術, 量子
    es: cuántica, cuántico, cúbit
    pt: quântica, quântico
    fr: quantique
    de: Quanten*
    ru: квантовый, кубит
    ar: كمومي, ميكانيكا الكم, كيوبت, التكنولوجيا الكمية, تقنيات الكم, فيزياء الكم
    vi: lượng tử
    th: ควอนตัม
  quantum algorithms:
    en: quantum algorithm, QAOA, VQE, variational quantum, Shor's algorithm, quantum simulation, quantum simulator
    zh: 量子算法, 量子模拟
    ko: 양자 알고리즘
    ja: 量子アルゴリズム
  quantum machine learning:
    en: quantum machine learning, quantum neural network, quantum AI
  quantum advantage:
    theme: true
    en: quantum advantage, quantum supremacy
    zh: 量子优越性, 量子霸权
  quantum annealing:
    en: quantum annealing, quantum annealer
    zh: 量子退火
    ja: 量子アニーリング
  quantum entanglement:
    en: quantum entanglement, entangled photon, entangled state
    zh: 量子纠缠
    ko: 양자 얽힘
    ja: 量子もつれ
    es: entrelazamiento cuántico
    fr: intrication quantique
    ru: квантовая запутанность
  superconducting qubits:
    en: superconducting qubit, transmon, fluxonium, superconducting quantum
    zh: 超导量子
    ja: 超伝導量子
  trapped-ion qubits:
    theme: true
    en: trapped-ion, ion trap
    zh: 离子阱
    ko: 이온 트랩
    ja: イオントラップ
  neutral-atom qubits:
    theme: true
    en: neutral-atom, rydberg
    zh: 中性原子
    ko: 중성 원자
  photonic quantum computing:
    en: photonic quantum, boson sampling
    zh: 光量子
  topological qubits:
    theme: true
    en: topological qubit, majorana, anyon
  IonQ:
    en: ionq
    ko: 아이온큐
  Quantinuum:
    en: quantinuum
    ko: 퀀티뉴엄
  companies and tools:
    generic: true
    en: D-Wave, rigetti, psiquantum, pasqal, quera, IQM, infleqtion, Q-CTRL, riverlane, classiq, qiskit, pennylane, CUDA-Q, quandela, Alice & Bob, atom computing, oxford ionics, diraq, qblox, NISQ
    zh: 国盾量子, 本源悟空
    ko: 리게티, 디웨이브
  suggestive words:
    weight: 2
    generic: true
    en: entanglement, entangled, decoherence, hamiltonian, superposition, single-photon, nitrogen-vacancy, NV center, Bell inequality, Bell state, nonlocality, lindblad*, atomic clock, optical clock, Bose-Einstein, ultracold, josephson, dilution refrigerator, squeezed light, squeezed state, Pauli, Clifford gate, many-body, tensor network, non-Hermitian, Hilbert space, density matrix, bosonic, fermionic, optomechanic*, atom interferomet*, Floquet, Schrödinger, Xanadu, non-Markovian*, Krylov, Bose-Hubbard, spin chain, Ising, eigenstate, wavefunction, wave function, dephasing, von Neumann entropy, polariton, magnon, interferometry
    zh: 单光子, 冷原子, 原子钟, 纠缠态
    ko: 퀀텀, 단일 광자
    ja: 光格子時計, 単一光子
    de: Verschränkung, Atomuhr
    es: entrelazamiento
    fr: intrication
    pt: emaranhamento
    ru: сверхпроводящий
    ar: التشابك الكمي
  ambiguous words:
    weight: 1
    generic: true
    en: photon, photonic, superconducting, coherence, spin, cryogenic, fault-tolerant, error correction, unitary, cavity, fidelity, atom
    zh: 光子, 超导
    ko: 양자, 초전도
    ja: 超伝導
examples:
  - Company unveils a quantum computer with more qubits
  - Quantum error correction keeps logical qubits stable
  - Quantum start-up raises funding to build a fault-tolerant machine
  - Agencies set a deadline to migrate to post-quantum encryption
  - Entangled photons carry quantum keys over a fibre network
  - Quantum sensors and atomic clocks allow navigation without GPS
  - Government funds a national quantum strategy and research centre
  - Variational quantum algorithms and circuits for optimisation
  - Decoherence and entanglement in open many-body quantum systems
  - Superconducting, trapped-ion and neutral-atom processors
  - Physicists control single photons and spins in an optical cavity
  - Hamiltonian simulation, measurement and state tomography
  - Bell nonlocality and the foundations of quantum mechanics
  - Quantum computing firm goes public and reports bookings
  - University and industry partners install a quantum system beside a supercomputer
  - Quantum software claims an advantage in chemistry simulation
  - Quantum-safe security products protect against future code-breaking
  - Quantum memories and repeaters for a quantum internet
  - Bose-Einstein condensates and ultracold atoms in optical lattices
  - Topological phases, spin chains and quantum phase transitions
  - Bounds on entropy and capacity of quantum channels
  - Nitrogen-vacancy magnetometry and precision interferometry
  - Wave functions, operators and the Schrödinger equation
