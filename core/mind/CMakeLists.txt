add_library(durative_mind STATIC
  attention.cpp feelings.cpp gauge.cpp goal_appraisal.cpp life.cpp memories.cpp mind.cpp mind_bytes.cpp mind_goals.cpp
  plan_odds.cpp planner.cpp pursuit.cpp recollection.cpp stances.cpp)
target_link_libraries(durative_mind PUBLIC durative_sim durative_text)

if(NOT DURATIVE_PROGRAMS)
  return()
endif()

add_library(durative_memory_store STATIC memory_store.cpp)
target_link_libraries(durative_memory_store PUBLIC durative_mind durative_store)
