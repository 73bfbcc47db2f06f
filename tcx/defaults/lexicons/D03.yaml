# Robotics & Autonomous Systems
concepts:
  core terms:
    generic: true
    en: robotics, humanoid, autonomous, embodied AI, drone
    ko: 로보틱스, 휴머노이드, 자율시스템
